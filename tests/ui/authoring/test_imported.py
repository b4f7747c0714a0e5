"""A question in the paper's format, from the file to the teacher's results."""

import json

import pytest
from click.testing import CliRunner

from tests.classroom.test_faulty_templates import install_unchecked
from tests.ui.authoring.touring import use
from tutor.cli.main import main
from tutor.model.selection import Selection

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
    app = open_window("Ada").go("course").click("Practise: Imported questions")
    assert NOTICE in app.text() and QUESTION["text"] in app.text()
    assert "Look again." in app.press("H", app.wrong, "Return").text()
    app.press(app.right, "Return", "Return")
    assert app.window.problem is None

    app = open_window().click("Teacher area").type("secret!", "secret!").use("I have written")
    assert "Imported questions" in app.text() and "Imported questions" in app.click_row("Ada").text()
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


def test_an_installed_slip_is_explained_to_the_teacher_and_not_offered(open_window, data_dir):
    install_unchecked(data_dir)
    assert "Imported questions" not in open_window("Ada").text()

    app = (
        open_window()
        .click("Teacher area")
        .type("secret!", "secret!")
        .use("I have written")
        .click("Your questions")
    )

    assert "has a fault" in app.text() and "the nearest name is rains/0" in app.text()


def test_a_cut_off_file_stops_neither_a_quiz_nor_an_exam_nor_setting_work(installed, open_window, data_dir):
    for name in ("templates.json", "exams.json"):
        (data_dir / name).write_text('{"format": 1, "pre')
    app = open_window("Ada", Selection(count=1, seed=1))
    assert app.press(app.right, "Return").window.problem is None

    app = open_window("Ugo").use("Mock exam")
    assert "The built-in exams are offered" in app.text() and "exams.json" in app.text()
    assert use(app, "untimed").page.question and app.window.problem is None

    app = open_window().click("Teacher area").type("secret!", "secret!").use("I have written")
    assert use(app, "section-export").window.problem is None
    assert {(data_dir / name).read_text() for name in ("templates.json", "exams.json")} == {
        '{"format": 1, "pre'
    }
