"""A teacher's own questions: their names, and their turns in an assignment."""

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from tests.ui.authoring.test_own_questions import section, write_question
from tests.ui.authoring.touring import fill, use, write_modus_tollens
from tutor.app.assignment_file import as_json, from_json
from tutor.app.teacher.assignments import assignments, questions_in
from tutor.cli.main import main
from tutor.questions.templates.collection import own_collection

FIXED = ("Who purrs?", "Who barks?")
NAME = "Modus Tollens, 5A"


@pytest.fixture
def app(open_window):
    app = open_window().click("Teacher area").type("secret!", "secret!").use("I have written")
    write_modus_tollens(use(section(app, "templates"), "new"))
    use(fill(app, "name", NAME), "save")
    app.when_saved = app.text()
    use(app, "close")
    for text in FIXED:
        write_question(app.use("Type a fixed question"), text).use("Save the question")
    return app


def form(app, kind, count, *ticks):
    section(app, "assignments").click(kind).type("Week 1")
    for label in ticks:
        app.click(label)
    return app.tab_to("Questions").type(str(count))


def test_they_are_shown_by_name_and_an_edit_keeps_the_id(app, data_dir):
    shown = [app.when_saved, app.text(), app.click(f"Delete, {FIXED[0]}").text()]
    use(app.press("Escape").click(f"Edit, {NAME}"), "save", "close")
    use(app.click(f"Copy, {NAME}"), "save", "close")
    shown.append(form(app, "New assignment", 2).text())

    assert f"{NAME}: sound" in shown[0] and all(one in shown[-1] for one in (*FIXED, f"{NAME} 2"))
    assert not [text for text in shown if "imported-" in text or "modus-" in text]
    assert [one.id for one in own_collection(data_dir).templates] == [
        "modus-tollens-5a",
        "modus-tollens-5a-2",
    ]


def test_one_that_varies_fills_the_places_and_each_is_known_in_the_summary(app, open_window):
    form(app, "New assignment", 6, NAME, *FIXED).click("Set the assignment")
    student, met = open_window("Ada").home().use("Week 1"), []
    for _ in range(6):
        met.append(student.question)
        student.press(student.right, "Return", "Return")

    assert len({one.id for one in met}) == 6 and sum(one.stem in FIXED for one in met) == 2
    assert all(text in student.text() for text in FIXED) and "not verified" not in student.text()


@pytest.mark.parametrize("button", ["Set the assignment", "See the questions"])
def test_too_few_are_refused(app, button):
    assert "only 2 different" in form(app, "New assignment", 3, *FIXED).click(button).text()
    assert assignments(app.page.desk.area) == []


def test_one_that_was_set_with_repeats_keeps_them(app):
    area = form(app, "New assignment", 6, NAME, *FIXED).click("Set the assignment").page.desk.area
    saved = {name: value for name, value in as_json(assignments(area)[0]).items() if name != "distinct"}
    templates = [one.template for one in questions_in(area, replace(from_json(saved), seed=1), "en")]

    assert [templates.count(one) for one in set(templates)] == [2, 2, 2]


def test_the_command_asks_as_many_as_there_are_unless_it_is_given_more(app, monkeypatch):
    monkeypatch.setenv("TUTOR_TEACHER_PASSWORD", "secret!")
    call = ["assignment", "add", "--title", "Week 1", "--topic", "imported", "--json"]
    assert CliRunner().invoke(main, [*call, "--count", "3"]).exit_code == 2
    made = json.loads(CliRunner().invoke(main, call).stdout)["assignment_id"]

    assert [(one.id, one.count) for one in assignments(app.page.desk.area)] == [(made, 2)]
