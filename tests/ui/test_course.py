"""From the first minutes to the end of a day's plan."""

from datetime import date, timedelta

import pytest
from PySide6.QtCore import QPoint

from tests.ui.lesson.touring import solve
from tests.ui.test_exam import hand_in
from tutor.app.teacher import assignments
from tutor.course.lessons.catalogue import headings
from tutor.model.selection import Selection
from tutor.ui.lesson.page import StepPage
from tutor.ui.quiz.page import QuestionPage
from tutor.ui.shell.side_bar import SideBar
from tutor.ui.student.exam.page import ExamPage
from tutor.ui.student.goal.page import GoalPage
from tutor.ui.student.today.page import TodayPage
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.progress_strip import ProgressStrip

IN_SIX_WEEKS = date.today() + timedelta(days=42)


@pytest.fixture
def app(open_window):
    return open_window().sign_in("Giulia")


def aim(app):
    app.tab_to("I don’t know yet").press("Right", "Right", "Return").type(IN_SIX_WEEKS.isoformat())
    return app.tab_to("No target").press(*["Right"] * 7)


def answer_all(app, rightly=True):
    while isinstance(app.page, QuestionPage):
        app.press(*([] if rightly else [app.wrong, "Return"]), app.right, "Return", "Return")
    return app


def take_a_step(app):
    if not app.page.state.is_solved:
        solve(app)
    app.page.findChild(Button, "main").setFocus()
    app.press("Return")


def finish_the_lesson(app):
    while isinstance(app.page, StepPage):
        take_a_step(app)
    return app


def test_the_first_minutes_lead_by_keyboard_to_an_estimate_and_a_plan(app, open_window):
    aim(app).use("Start with 10 questions")
    assert "Here is where you start" in answer_all(app).text() and "out of 13 · between" in app.text()

    app.use("Go to today’s plan")

    assert "42 days to your test (TOLC-E). 20 minutes are enough" in app.text()
    assert "Your target is 10." in app.text() and "This week: 1 day" in app.text()
    assert isinstance(open_window().sign_in("Giulia").page, TodayPage)


def test_everything_can_be_skipped_and_is_not_asked_again(app, open_window):
    assert "Choose your test" in app.use("Go straight to the plan").text()

    assert isinstance(open_window().sign_in("Giulia").use("Practise").page, QuestionPage)


def test_a_wrong_date_is_explained_and_loses_no_choice_and_a_date_can_be_removed(app):
    aim(app).tab_to("When?").type("31/2").click("Go straight to the plan")
    assert "not a date" in app.focus.accessibleDescription() and app.focus.text() == "31/2"

    assert "not a date" not in app.type(IN_SIX_WEEKS.isoformat()).text()
    app.click("Go straight to the plan").use("My goal")
    assert str(IN_SIX_WEEKS.year) in app.tab_to("When?").focus.text()

    assert "You are preparing for TOLC-E" in app.type("").click("Save").text()


def test_a_newcomer_with_an_assignment_sees_it_first(open_window):
    app = open_window()
    area = app.services.teacher.unlock(None)
    assignments.assign(area, assignments.planned(area, "Week <1>", None, ["sets"], 1, 4, None, True))

    assert "Assignment: Week <1>" in app.sign_in("Giulia").text() and not isinstance(app.page, GoalPage)
    assert app.use("Week <1>").question.topic == "sets"


def test_enter_carries_the_student_through_the_days_plan(app):
    answer_all(app.press("Return"), rightly=False).use("Go to today’s plan")
    assert len([one for one in app.shown(Button) if one.is_primary]) == 1

    answer_all(app.press("Return")).use("Go to today’s plan")
    finish_the_lesson(app.press("Return"))
    assert app.text().count("done") == 2
    for _ in app.page._today.items[2:]:
        answer_all(app.press("Return")).use("Go to today’s plan")

    assert "That is all for today" in app.text()
    assert isinstance(app.press("Return").page, QuestionPage)


def test_a_step_can_be_skipped(app):
    app.use("Go straight to the plan").use("Skip")

    assert "skipped" in app.text() and isinstance(app.press("Return").page, QuestionPage)


def test_enter_resumes_whatever_was_paused_last(app, open_window):
    app.go("exam").use("Start with a timer").press("B", "P")
    app.use("Practise").press("H", "P")
    assert isinstance(app.press("Return").page, QuestionPage)

    app.press("P").go("course").click("Lesson: “Only if”")
    take_a_step(app)
    assert "Paused lesson" in app.press("P").text()
    assert open_window().sign_in("Giulia").press("Return").page.state.position == 1

    app = open_window().sign_in("Giulia").go("exam").press("Return", "P")
    assert isinstance(open_window().sign_in("Giulia").press("Return").page, ExamPage)


def test_the_map_locks_nothing_and_a_finished_lesson_offers_its_practice(app):
    last = headings()[-1]
    app.use("Go straight to the plan").use("Words and figures")
    assert app.focus.text() == "Words and figures" and not app.settle().focus.visibleRegion().isEmpty()
    assert app.text().count("\nLesson: ") == len(headings())

    finish_the_lesson(app.use(f"Lesson: {last.title(app.page.look.say)}")).use("Practise this")

    assert app.question.template in last.forms
    assert "Lessons: 1 of" in app.press("P").text()


def test_a_mock_exam_ends_with_the_target_the_pace_and_three_things_to_do(app):
    aim(app).use("Go straight to the plan").go("exam").use("Start with a timer")

    first = app.page.question
    said = hand_in(app.press("ABCDE"[first.key], *["Return"] * 12)).text()

    assert "1 out of 13" in said and "9 points short of your target of 10." in said
    assert "Within the test’s pace of 2 min 18 s a question." in said and "guess" in said
    gains = [one for one in app.shown(Button) if one.objectName().startswith("gain-")]
    assert len(gains) == 3 and not any(one.visibleRegion().isEmpty() for one in gains)
    name = gains[0].objectName()
    assert "In this mock exam: " in gains[0].accessibleDescription()
    assert app.use("Go over the 12").page.question != first
    app.press("Escape").window.findChild(Button, name).click()
    assert isinstance(app.settle().page, QuestionPage | StepPage)


def test_the_side_bar_is_walked_by_arrows_and_folds_with_large_text(app):
    assert app.tab_to("Today").focus.accessibleDescription() == "You are here."
    assert app.press("Down", "Return").page.place == "course"

    app.press(*["Ctrl+Plus"] * 4)

    assert not app.shown(SideBar)
    assert app.click("Menu").press("Escape").page.place == "course"
    assert app.click("Menu").use("Progress").page.place == "progress"


def test_a_question_has_the_middle_of_the_window_until_there_is_something_beside_it(open_window):
    def middle():
        return app.page.view.mapTo(app.window, QPoint(app.page.view.width() // 2, 0)).x()

    app = open_window("Giulia", Selection(topic="conditionals", count=5, seed=1))
    assert abs(middle() - app.window.width() / 2) < 10

    app.press(app.right, "Return")
    assert middle() < app.window.width() / 3

    [strip] = app.press("Return").shown(ProgressStrip)
    assert (strip.reached, strip.total) == (2, 5) and abs(middle() - app.window.width() / 2) < 10


def test_the_window_opens_as_large_as_it_was_left(open_window):
    open_window(size=(1000, 640))

    assert open_window(size=None).window.size().toTuple() == (1000, 640)
