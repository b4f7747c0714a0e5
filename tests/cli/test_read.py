import json

import pytest
from click.testing import CliRunner

from benchmarks.reader import TOPICS, pasted
from tutor.cli.main import main

SYLLOGISM = (
    "Tutti i gatti dormono. Tom non dorme. Che cosa si può dedurre?\nA) Tom è un gatto\nB) Tom non è un gatto"
)


def run(*call, lines=()):
    text = "\n".join(one if isinstance(one, str) else json.dumps(one) for one in lines)
    return CliRunner().invoke(main, call, input=text, catch_exceptions=False)


def printed(*call, lines=()):
    return [json.loads(line) for line in run(*call, "--json", lines=lines).stdout_bytes.splitlines()]


def test_the_formulas_that_it_prints_are_solved_to_the_same_key():
    [read] = printed("read", "-", lines=[{"id": 1, "text": SYLLOGISM}])

    assert (read["id"], read["correct"], read["ask"]) == (1, [1], "follows")
    assert printed("solve", "-", lines=[read])[0]["correct"] == [1]


def test_an_unread_sentence_is_named_and_there_is_no_key():
    [read] = printed("read", "-", lines=[{"id": 1, "text": SYLLOGISM.replace("Tutti", "Quasi tutti")}])
    assert read["unread"] == ["Quasi tutti i gatti dormono."] and "correct" not in read


def test_an_option_that_was_set_aside_is_named_beside_the_key():
    lines = [{"id": 1, "text": f"{SYLLOGISM}\nC) Quasi tutti dormono"}]
    [read] = printed("read", "-", lines=lines)

    assert (read["correct"], read["set_aside"], read["options"][2]) == ([1], ["Quasi tutti dormono"], None)
    assert "could not read option C" in run("read", "-", "--lang", "en", lines=lines).stdout


def test_a_faulty_line_is_named_a_long_text_is_refused_and_the_rest_is_read():
    lines = [
        "{",
        {"id": 2},
        {"id": 3, "text": "Piove. " * 5000},
        {"id": 4, "text": "Piove. Quindi non piove."},
    ]
    broken, empty, long, argument = printed("read", "-", "--lang", "en", lines=lines)

    assert "line 1" in broken["error"] and '"text" is needed' in empty["error"]
    assert "12000 characters" in long["message"] and long["unread"]
    assert argument["verdict"] == "false" and run("read", "-", lines=lines).exit_code == 1


def test_without_json_each_sentence_stands_beside_its_reading():
    shown = run("read", "-", "--lang", "it", lines=[{"id": "q", "text": SYLLOGISM}]).stdout
    assert shown.splitlines()[:2] == [
        "q: La risposta corretta è la B",
        "  1. Tutti i gatti dormono. → Se qualcuno o qualcosa è un gatto, allora dorme.",
    ]


@pytest.mark.parametrize("lang", ["it", "en"])
def test_generated_questions_are_read_back_to_their_keys(lang):
    questions = [
        one
        for topic in TOPICS
        for one in printed(*f"generate --topic {topic} --count 5 --seed 3 --lang {lang}".split())
    ]
    lines = [
        {"text": pasted(one["text"], [option["text"] for option in one["options"]])} for one in questions
    ]
    pairs = zip(printed("read", "-", lines=lines), questions, strict=True)
    found = [one["options"][read["correct"][0]]["correct"] for read, one in pairs if "correct" in read]

    assert all(found) and len(found) >= 0.9 * len(questions)
