import json

from tests.cli.running import tutor
from tutor.cli.lessons import lesson_lines
from tutor.course.lessons.catalogue import headings


def test_the_lessons_are_listed_under_their_topics_or_as_json():
    assert "Necessario" in (listed := tutor("lessons", "--lang", "it").stdout)
    assert "  only-if · «Solo se»\n" in listed
    records = [json.loads(line) for line in tutor("lessons", "--json").stdout.splitlines()]
    assert len(records) == len(headings())
    assert {"lesson": "only-if", "topic": "necessary-sufficient", "title": "“Only if”", "steps": 6} in records


def test_a_lesson_is_printed_in_plain_words_on_request():
    printed = tutor("lessons", "if-then", "--plain", "--lang", "it").stdout

    assert "La freccia va dal «se» all’«allora»." in printed and "conseguenza" not in printed


def test_a_lesson_is_printed_with_its_answers_and_its_pictures_in_words():
    printed = tutor("lessons", "two-groups", "--lang", "it").stdout

    assert printed.splitlines() == lesson_lines("two-groups", "it")
    assert "Quanti fanno solo nuoto: 14 − 4 = 10" in printed and "- Solo calcio: 6." in printed
    assert "Risposta B. Solo cane" in printed and "Da ricordare: Parti dal centro" in printed
    assert json.loads(tutor("lessons", "two-groups", "--lang", "it", "--json").stdout)["text"] == printed[:-1]


def test_an_arrow_between_words_is_told_as_a_link():
    assert "  - Arrow from “bee” to “hive”: lives in." in lesson_lines("analogies", "en")


def test_the_answer_shown_adds_a_tick_where_it_could_as_well_remove_one():
    assert "  - Ada is in “violinists” and “musicians”." in lesson_lines("circles", "en")


def test_every_lesson_can_be_printed_as_plain_text():
    for heading in headings():
        lines = lesson_lines(heading.id, "en")
        assert lines.count("") == heading.steps and not any("*" in line or "\n" in line for line in lines)


def test_an_unknown_lesson_is_refused():
    done = tutor("lessons", "no-such")
    assert (done.returncode, done.stdout) == (1, "") and "“no-such”" in done.stderr
