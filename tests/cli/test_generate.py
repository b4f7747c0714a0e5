import json
import statistics

import pytest

from tests.cli.running import tutor
from tests.questions.sample import questions
from tutor.questions.topics import FORMULA_TOPICS, TOPICS


def test_json_has_the_published_fields_and_solve_agrees_with_it():
    done = tutor("generate", "--count", "60", "--seed", "7", "--lang", "it", "--json")
    records = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, len(records)) == (0, 60)
    for record in records:
        assert [option["correct"] for option in record["options"]].count(True) == 1
        assert ("asp" in record) == (record["topic"] in ("ordering", "grids", "sets"))
        assert (record["ask"] == "value") == ("asp" not in record and record["topic"] not in FORMULA_TOPICS)
    assert {record["topic"] for record in records} == set(TOPICS)
    records = [record for record in records if record["topic"] in FORMULA_TOPICS]
    for record in records:
        counting = record["ask"] == "how-many"
        assert record.keys() >= {"id", "template", "topic", "level", "ask", "text", "options", "premises"}
        assert ("statements" in record) == counting
        assert ("statement" in record) == (record["ask"] in ("negation", "equivalent", "missing-premise"))
        for option in record["options"]:
            assert option.keys() >= {"text", "correct", "feedback", "value" if counting else "formula"}
    records = [record for record in records if record["ask"] != "how-many"]
    problems = [
        {**record, "options": [option["formula"] for option in record["options"]]} for record in records
    ]
    solved = tutor("solve", "-", "--json", typed="\n".join(map(json.dumps, problems)).encode())
    assert [json.loads(line) for line in solved.stdout.splitlines()] == [
        {"id": r["id"], "correct": [at for at, o in enumerate(r["options"]) if o["correct"]], "certain": True}
        for r in records
    ]


def test_a_seed_gives_the_same_bytes_whatever_the_hash_order():
    arguments = ["generate", "--count", "90", "--seed", "11", "--json"]
    assert tutor(*arguments, PYTHONHASHSEED="1").stdout == tutor(*arguments, PYTHONHASHSEED="2").stdout


def test_without_a_seed_the_questions_are_new():
    assert tutor("generate", "--count", "3").stdout != tutor("generate", "--count", "3").stdout


def test_plain_text_gives_the_key_and_on_request_the_feedback():
    arguments = ["generate", "--template", "late-train", "--count", "1", "--seed", "1", "--lang", "it"]
    plain, explained = tutor(*arguments).stdout, tutor(*arguments, "--feedback").stdout
    assert "  E) Nessuna delle altre risposte è corretta.\nRisposta corretta: E" in plain
    [question] = questions(template="late-train", count=1, seed=1)
    for part in (*(option.feedback.reason for option in question.options), question.solution[0].text):
        assert part in explained and part not in plain


def test_each_option_has_its_reason_first_and_each_question_its_solution():
    records = [
        json.loads(line)
        for line in tutor("generate", "--count", "65", "--seed", "3", "--json").stdout.splitlines()
    ]
    options = [option for record in records for option in record["options"]]
    assert all(option["reason"] and option["feedback"].startswith(option["reason"]) for option in options)
    assert all(record["solution"].startswith("1) ") for record in records)
    assert statistics.median(len(option["feedback"].split()) for option in options) <= 80
    assert all(
        len(one["statement_feedback"]) == len(one["statements"]) for one in records if "statements" in one
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--template", "nothing"], "There is no template “nothing”"),
        (["--template", "late-train", "--level", "3"], "at level 1"),
        (["--topic", "poetry"], "syllogisms"),
    ],
)
def test_an_empty_selection_is_a_wrong_call(arguments, message):
    done = tutor("generate", "--json", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
