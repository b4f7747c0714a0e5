"""Nothing that a student leaves unfinished is dropped."""

import json

from tutor.model.clue_pictures import BLANK
from tutor.model.selection import Selection
from tutor.ui.question.notes import NoteCell

GRID = Selection(topic="grids", level=1, count=2, seed=1)


def marks(app):
    return [cell.mark for cell in app.shown(NoteCell)]


def mark_two_cells(app):
    app.shown(NoteCell)[0].setFocus()
    made = marks(app.press("Space", "Right", "Space", "Space"))
    assert len(set(made) - {BLANK}) == 2
    return made


def test_redoing_mistakes_keeps_the_quiz_that_is_paused(open_window):
    app = open_window("Giulia", Selection(count=3, seed=5))
    app.press(app.wrong, "Return").press(app.right, "Return", "Return")
    left_at = app.question
    app.press("P").go("mistakes").use("Review with")
    app.press(app.right, "Return", "Return").click("Home")

    assert "Question 2 of 3" in app.text()
    assert app.press("Return").question == left_at


def test_each_paused_quiz_is_offered_until_it_is_left(open_window):
    app = open_window("Giulia", Selection(count=3, seed=5))
    app.press(app.wrong, "Return", "P").go("mistakes").use("Review with").press("H", "P")

    app = open_window().sign_in("Giulia")
    assert "Paused review" in app.text() and "Paused quiz. Question 1 of 3" in app.text()
    app.use("Leave it")

    assert app.text().count("Leave it") == 1


def test_a_quiz_that_was_only_opened_gives_way_to_the_next(open_window):
    open_window("Giulia", Selection(count=3, seed=5)).press("P")

    text = open_window("Giulia", Selection(count=4, seed=6)).press("P").text()

    assert "1 of 4" in text and "1 of 3" not in text


def test_marks_and_crossed_out_options_outlast_a_pause(open_window):
    app = open_window("Giulia", GRID).press("B", "X")
    made = mark_two_cells(app)
    app.press("P")

    app = open_window().sign_in("Giulia").press("Return")

    assert (marks(app), app.page.state.struck) == (made, {1})
    assert set(marks(app.click("Skip"))) <= {BLANK}


def test_marks_outlast_a_pause_in_a_mock_exam(open_window, data_dir):
    data_dir.mkdir()
    own = {"format": 1, "presets": [{"name": "Grids", "questions": 4, "minutes": 10}], "mix": {"grids": 1}}
    (data_dir / "exams.json").write_text(json.dumps(own))
    made = mark_two_cells(open_window().sign_in("Giulia").use("Mock exam").use("Start with a timer"))

    app = open_window().sign_in("Giulia").press("Return")

    assert marks(app) == made


def test_today_leads_to_every_paused_quiz(open_window):
    for count in range(2, 7):
        app = open_window("Giulia", Selection("negation", count=count, seed=count)).press("H", "P")

    assert app.text().count("Leave it") == 3 and app.use("Show 2 more").text().count("Leave it") == 5
    assert app.press("Return").page.state.turn.total == 3


def test_the_calculator_and_the_rules_are_still_open_after_a_pause(open_window):
    app = open_window("Giulia", Selection("negation", count=3, seed=1))

    app.press("K", "Escape", "T", "Escape", "P").use("Resume")

    assert [one.isChecked() for one in app.page.working.switches] == [False, True, True]
    app.click("Calculator").click("Rules").press("Escape", "P").use("Resume")
    assert not app.page.working.is_open
