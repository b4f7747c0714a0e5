import json
from pathlib import Path

import pytest

from tests.cli.test_check import TEMPLATE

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
