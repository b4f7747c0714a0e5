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
        field = {"how-many": "value", "which": "positions"}.get(record["ask"], "formula")
        assert record.keys() >= {"id", "template", "topic", "level", "ask", "text", "options", "premises"}
        assert ("statements" in record) == (field != "formula")
        assert ("statement" in record) == (record["ask"] in ("negation", "equivalent", "missing-premise"))
        for option in record["options"]:
            assert option.keys() >= {"text", "correct", "feedback", field}
    records = [record for record in records if "statements" not in record]
    problems = [
        {**record, "options": [option["formula"] for option in record["options"]]} for record in records
    ]
    solved = tutor("solve", "-", "--json", typed="\n".join(map(json.dumps, problems)).encode())
    assert [json.loads(line) for line in solved.stdout.splitlines()] == [
        {"id": r["id"], "correct": [at for at, o in enumerate(r["options"]) if o["correct"]], "certain": True}
        for r in records
    ]


def lines_of(*arguments):
    return [json.loads(line) for line in tutor(*arguments, "--json").stdout.splitlines()]


def test_solve_agrees_on_every_way_of_counting_statements():
    records = lines_of(
        "generate", "--template", "family-syllogisms", "--level", "3", "--count", "90", "--seed", "2"
    )
    records = [record for record in records if "statements" in record]
    problems = (json.dumps({**one, "ask": "follows", "options": one["statements"]}) for one in records)
    solved = tutor("solve", "-", "--json", typed="\n".join(problems).encode()).stdout.splitlines()

    for record, line in zip(records, solved, strict=True):
        [key], certain = [one for one in record["options"] if one["correct"]], json.loads(line)["correct"]
        if record["ask"] == "which":
            assert key["positions"] == certain
        else:
            assert key["value"] == (
                len(record["statements"]) - len(certain) if "counts" in record else len(certain)
            )
    kinds = {(record["ask"], record.get("counts")) for record in records}
    assert kinds == {("which", None), ("how-many", None), ("how-many", "not-certain")}
    assert any(len(record["statements"]) == 5 for record in records)
    assert any(one.startswith("◇") for record in records for one in record["statements"])


def test_topics_lists_the_forms_that_generate_takes():
    listed = lines_of("topics")
    assert [one["topic"] for one in listed] == list(TOPICS) and all(one["group"] for one in listed)
    for one in (listed[0], listed[-1]):
        [made] = lines_of("generate", "--template", one["forms"][-1], "--count", "1")
        assert (made["topic"], made["template"]) == (one["topic"], one["forms"][-1])


def test_an_exam_has_its_own_length_and_language_unless_another_is_asked_for():
    italian, english = (
        lines_of("generate", "--exam", "tolc-f", "--seed", "3", *more) for more in ([], ["--lang", "en"])
    )
    assert len(italian) == 6 and [one["id"] for one in italian] == [one["id"] for one in english]
    assert italian == lines_of("generate", "--exam", "TOLC-F", "--seed", "3", "--lang", "it") != english


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["TOLC-Z"], "There are: TOLC-I, TOLC-E"), (["TOLC-I", "--count", "3"], "with --count")],
)
def test_a_wrong_call_for_an_exam_says_what_is_wrong(arguments, message):
    done = tutor("generate", "--exam", *arguments)
    assert (done.returncode, done.stdout) == (2, "") and message in done.stderr


def test_a_seed_gives_the_same_bytes_whatever_the_hash_order():
    arguments = ["generate", "--count", "90", "--seed", "11", "--json"]
    assert tutor(*arguments, PYTHONHASHSEED="1").stdout == tutor(*arguments, PYTHONHASHSEED="2").stdout


def test_without_a_seed_the_questions_are_new():
    assert tutor("generate", "--count", "3").stdout != tutor("generate", "--count", "3").stdout


def test_plain_text_gives_the_key_and_on_request_the_feedback():
    arguments = ["generate", "--template", "late-train", "--count", "1", "--seed", "1", "--lang", "it"]
    plain, explained = tutor(*arguments).stdout, tutor(*arguments, "--feedback").stdout
    assert "  E) nessuna delle altre risposte è corretta\nRisposta corretta: E" in plain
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
