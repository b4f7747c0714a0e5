"""A question in the paper's format, from the file to the teacher's results."""

import json

import pytest
from click.testing import CliRunner

from tests.ui.authoring.touring import use
from tutor.cli.main import main

NOTICE = "Key not verified"
QUESTION = {
    "text": "Is 1 < 2 & <b>è</b> a letter?",
    "options": {"a": "Yes", "b": "No"},
    "exact": "a",
    "feedback": {"b": "Look again."},
}


@pytest.fixture
def installed(tmp_path):
    (tmp_path / "old.json").write_text(json.dumps([QUESTION]))
    assert CliRunner().invoke(main, ["templates", "add", str(tmp_path / "old.json")]).exit_code == 0


def test_a_student_answers_it_and_the_teacher_sees_that(installed, open_window):
    app = open_window("Ada").click("Imported questions")
    assert NOTICE in app.text() and QUESTION["text"] in app.text()
    assert "Look again." in app.press("H", app.wrong, "Return").text()
    app.press(app.right, "Return", "Return")
    assert app.window.problem is None

    app = open_window().click("Teacher area").type("secret!", "secret!").use("I have written")
    assert "Imported questions" in app.text() and "Imported questions" in app.click("Ada").text()
    assert NOTICE in use(app, "past-0").text()


@pytest.mark.parametrize("kind", ["moodle", "html"])
def test_it_is_marked_in_an_export(installed, qapp, tmp_path, kind):
    call = [
        "export",
        "--format",
        kind,
        "--output",
        str(tmp_path / "out"),
        "--topic",
        "imported",
        "--count",
        "1",
    ]
    assert CliRunner().invoke(main, call).exit_code == 0
    [written] = tmp_path.glob("out*")
    assert NOTICE in written.read_text(encoding="utf-8") and "<b>è" not in written.read_text(encoding="utf-8")
