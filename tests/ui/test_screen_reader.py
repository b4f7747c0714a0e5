"""What a screen reader is told: the name of whatever takes the focus."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QAccessible

from tests.ui.audit import name_of
from tutor.model.selection import Selection
from tutor.ui.widgets.countdown import Countdown
from tutor.ui.widgets.picture_view import PictureView


@pytest.fixture
def exam(open_window):
    app = open_window().sign_in("Giulia").go("exam").click("Custom, ")
    app.page._customise("questions", 2)
    return app.click("Start with a timer")


def heard(app, *keys):
    """Each time the focus arrives, even on what had it before."""
    names, handle = [], app.window.windowHandle()

    def note(focus):
        if focus and focus is not app.window:
            names.append(name_of(focus))

    handle.focusObjectChanged.connect(note)
    app.press(*keys)
    handle.focusObjectChanged.disconnect(note)
    return names


def leave_only(app, seconds):
    app.page.watch.timeout.emit()
    state = app.page.state
    state.sitting = replace(
        state.sitting, seconds=state.sitting.seconds - state.sitting.seconds_left + seconds
    )
    app.page.watch.timeout.emit()
    return app.settle()


def test_each_key_of_an_exam_says_what_it_did(exam):
    assert heard(exam, "F", "F", "G") == [
        "Marked to come back to.",
        "No longer marked to come back to.",
        "Noted that you are guessing.",
    ]
    assert heard(exam, "B", "X")[-1] == "Option B is crossed out. The question is blank."
    assert heard(exam, "Down", "Backspace")[-1] == "The question is now blank."
    assert exam.press("Return").page.state.sitting.current == 1


def test_the_time_can_be_asked_for_even_when_it_is_hidden(exam):
    [timer] = exam.shown(Countdown)
    assert "The O key" in name_of(exam.focus) and name_of(timer) == "20 minutes left"
    assert heard(leave_only(exam, 450), "O") == ["At least 7 minutes are left."]
    assert heard(exam.click("Hide the time"), "O") == ["At least 7 minutes are left."]
    assert heard(exam.click("Remove the time"), "O") == ["There is no time limit."]


@pytest.mark.parametrize("is_connected", [True, False])
def test_a_warning_is_given_once_and_takes_the_focus_only_for_a_screen_reader(
    exam, monkeypatch, is_connected
):
    monkeypatch.setattr(QAccessible, "isActive", lambda: is_connected)

    assert "5 minutes are left." in leave_only(exam, 299).text()
    assert (exam.focus is exam.page.said) == is_connected
    assert "minutes are left" not in leave_only(exam.press("Return"), 200).text()
    scratchpad = exam.press("N").focus
    assert "One minute is left." in leave_only(exam, 59).text()
    assert exam.focus is scratchpad and "One minute" in scratchpad.accessibleDescription()


def test_the_voice_gives_the_warning_too_and_the_result_says_that_time_ran_out(mock_voice, exam, qtbot):
    said = mock_voice(exam)
    leave_only(exam.press("R"), 59)
    assert said[-1][0].startswith("One minute is left.")
    qtbot.waitUntil(lambda: len(said) > 2, timeout=30_000)
    assert said[2] == said[0]

    leave_only(exam, 0)
    qtbot.waitUntil(lambda: "Time ran out" in name_of(exam.settle().focus), timeout=30_000)


def test_the_arrows_change_no_answer_from_a_picture_or_from_an_exams_list(open_window, exam):
    exam.press("B").tab_to("Question 2, ").press("Down", "Right")
    assert exam.page.state.sitting.mark.choice == 1

    app = open_window("Giulia", Selection(topic="data", level=1, seed=1)).press("B")
    [picture] = app.shown(PictureView)
    app.tab_to(picture.accessibleName()).press("Down", "Right", "Right", "Up", "Left", "Left", "Left")
    assert app.focus is picture and app.page.state.selected == 1
