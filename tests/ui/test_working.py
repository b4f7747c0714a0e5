"""The scratchpad, the calculator and the rules, by keyboard."""

import json
from dataclasses import asdict

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from tests.ui.audit import faults, unreachable
from tutor.base.messages import LANGUAGES
from tutor.course.lessons.lesson import rules_on
from tutor.model.jottings import Jottings
from tutor.model.selection import Selection
from tutor.questions.topics import TOPICS


@pytest.fixture
def on(open_window):
    return lambda topic, **options: open_window("Ada", Selection(topic, level=1, count=3, seed=1), **options)


def write(app, text):
    QTest.keyClicks(app.focus, text)
    return app.settle()


def fields(app, prefix):
    return [one.text() for one in app.shown(QLineEdit) if one.objectName().startswith(prefix)]


def test_notes_and_circles_outlast_a_restart_and_answer_nothing(on, open_window):
    app = write(on("sets").press("B", "N"), "abc p").press("Return", "Up", "Down")
    app.tab_to("Name of A").type("tennis", "chess").type("4")
    assert app.focus.accessibleName() == "In tennis and chess"
    write(app, "7").press("Up", "Down")
    assert app.page.state.selected == 1 and not app.page.state.turn.choices
    app.press("Escape", "P")

    app = open_window().sign_in("Ada").press("Return")

    assert app.page.state.pad["notes"] == "abc p\n" and fields(app, "zone") == ["4", "7", "", ""]
    assert fields(app.click("Skip"), "zone") == [""] * 4


def test_a_name_is_moved_along_the_line_up(on):
    app = on("ordering").press("N").tab_to("Place 1").type("Ada", "Ugo")
    assert fields(app.press("Up", "Ctrl+Right", "Ctrl+Right"), "place") == ["Ada", "", "", "Ugo", ""]
    assert fields(app.click("Move it later").click("Add a place"), "place") == ["Ada", "", "", "", "Ugo", ""]


def test_a_table_grows_and_names_its_cells_by_their_headings(on):
    app = on("proportions").press("N").tab_to("row 1, column 2").type("kg").press("Down")
    app.click("Add a column").tab_to("row 2, column 1").type("flour")
    assert app.focus.accessibleName() == "flour, kg, row 2, column 2" and len(fields(app, "cell")) == 12


def test_the_calculator_is_typed_or_pressed(on):
    app = on("percentages").press("A", "K").type("80*25%", "/3")
    assert (
        "80 × 25% = 20" in app.text()
        and "= 20/3 ≈ 6.666667" in app.text()
        and not app.page.state.turn.choices
    )
    assert "divided by zero" in app.type("1/0").text()
    for key in ("delete the sum", "7", "times", "6", "equals"):
        app.click(key)
    assert "7 × 6 = 42" in app.text()


def test_the_rules_stay_open_from_question_to_question(on):
    app = on("conditionals").press("T")
    rule = app.focus.text()
    assert rule in app.click("Skip").text() and rule not in app.click("Rules").text()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_topic_has_rules(lang):
    assert all(rules_on(topic, lang) for topic in TOPICS)
    assert not [rule for topic in TOPICS for _, rule in rules_on(topic, lang) if "{" in rule]


def test_a_mock_exam_keeps_each_questions_notes_and_has_a_calculator_only_if_allowed(open_window):
    app = open_window("Ada").home().go("exam").click("Start with no")
    assert not (app.buttons("Calculator") or app.buttons("Rules"))
    write(app.press("N"), "first").press("Escape", "Return")
    assert not app.page.state.sitting.mark.pad

    app.set("Questions", "A calculator").press("K").type("2+2")
    assert "2 + 2 = 4" in app.text()

    app = open_window().sign_in("Ada").press("Return").click("Back")
    assert dict(app.page.state.sitting.mark.pad) == {"notes": "first"}


@pytest.mark.parametrize(("zoom", "size"), [(0, (1366, 768)), (6, (1366, 768)), (6, (720, 480))])
def test_every_tool_is_legible_and_in_reach(on, zoom, size):
    app = (
        on("sets", size=size)
        .press(*["Ctrl+Plus"] * zoom)
        .click("Rules")
        .click("Calculator")
        .click("Scratchpad")
    )
    for tool in ("3 circles", "Line-up", "Table"):
        assert list(faults(app.click(tool))) == unreachable(app) == []


def test_everything_jotted_is_read_back_as_it_was_stored():
    jotted = Jottings((1,), (((0, 1, 2), "yes"),), ("II",), (("notes", "a"),))
    assert Jottings.read(json.loads(json.dumps(asdict(jotted)))) == jotted


def test_a_screen_reader_is_taken_to_each_result_and_the_typing_goes_on(on, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    app = on("percentages").press("A", "K").type("2+2")
    assert app.focus.text() == "2 + 2 = 4"
    assert app.press("Plus", "1", "Return").focus.text() == "4 + 1 = 5"
    assert not app.press("Return").page.state.turn.choices
