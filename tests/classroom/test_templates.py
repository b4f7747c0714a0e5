import json
from pathlib import Path

import pytest

from tests.cli.test_check import TEMPLATE, WORD

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def school(computer, tmp_path):
    (tmp_path / "story.json").write_text(json.dumps(TEMPLATE))
    school = computer("school")
    school("templates", "add", tmp_path / "story.json")
    return school


def templates_asked(computer):
    return {
        one["template"]
        for one in computer.lines(
            "generate", "--topic", "syllogisms", "--level", 1, "--count", 30, "--seed", 1
        )
    }


def test_an_installed_template_is_asked_until_it_is_switched_off(school):
    assert "my-story" in templates_asked(school)
    school("templates", "switch", "my-story", "off")
    assert "my-story" not in templates_asked(school)
    assert school.lines("templates", "list")[-1]["off"]
    school("templates", "switch", "my-story", "on")
    assert "my-story" in templates_asked(school)


def test_a_faulty_file_changes_nothing(school, tmp_path):
    before = (school.folder / "templates.json").read_bytes()
    (tmp_path / "bad.json").write_text(json.dumps({**TEMPLATE, "premises": ["A(a)", "not A(a)"]}))
    assert "contradict" in school("templates", "add", tmp_path / "bad.json", status=1).stderr
    assert (school.folder / "templates.json").read_bytes() == before


def test_a_different_template_with_the_same_id_is_replaced_only_when_told_to(school, tmp_path):
    def levels():
        stored = json.loads((school.folder / "templates.json").read_bytes())
        return {one["id"]: one["level"] for one in stored["templates"]}

    (theirs := tmp_path / "theirs.json").write_text(json.dumps({**TEMPLATE, "level": 3}))
    school("templates", "add", tmp_path / "story.json")  # the same one again is no clash

    refusal = school("templates", "add", theirs, status=1).stderr
    assert "my-story" in refusal and "--replace" in refusal and levels() == {"my-story": 1}
    for _ in range(2):
        assert "my-story-2" in school("templates", "add", theirs, "--keep-both").stdout
        assert levels() == {"my-story": 1, "my-story-2": 3}
    school("templates", "add", theirs, "--replace", "--keep-both", status=2)
    school("templates", "add", theirs, "--replace")
    assert levels() == {"my-story": 3, "my-story-2": 3}


def test_two_colleagues_files_of_the_same_name_do_not_replace_each_other(school, tmp_path):
    for text, status in (("Is it day?", 0), ("Is it night?", 1)):
        question = {"text": text, "options": {"A": "yes", "B": "no"}, "exact": "A"}
        (tmp_path / "quiz.json").write_text(json.dumps([question]))
        school("templates", "add", tmp_path / "quiz.json", status=status)
    assert "day" in school("generate", "--template", "imported-quiz-1", "--count", 1).stdout


def test_nor_is_a_word_replaced(school, tmp_path):
    for rest, status in (("vela", 0), ("canoa", 1)):
        word = {**WORD, "it": {"verb": "fare", "rest": rest}}
        (tmp_path / "words.json").write_text(json.dumps({"format": 1, "words": {"Sails": word}}))
        school("templates", "add", tmp_path / "words.json", status=status)
    assert "vela" in (school.folder / "templates.json").read_text("utf-8")


def test_one_file_gives_another_computer_the_same_questions(school, computer, tmp_path):
    school("templates", "export", "--output", tmp_path / "all.json")
    home, asked = computer("home"), ("generate", "--template", "my-story", "--seed", 2)
    home("templates", "add", tmp_path / "all.json")
    assert home.lines(*asked) == school.lines(*asked)
    home("templates", "remove", "my-story")
    home(*asked, status=2)


def test_the_published_schema_is_that_of_the_models(computer):
    published = json.loads((DOCS / "template.schema.json").read_text(encoding="utf-8"))
    assert json.loads(computer("any")("templates", "schema").stdout) == published
