"""A newcomer signs in, takes a lesson and a quiz, and signs out. The same through AT-SPI is in `desktop/`."""

from PySide6.QtWidgets import QAbstractButton

from tests.ui.audit import name_of
from tests.ui.switching import Switch
from tutor.course.lessons.tasks.answering import Answering
from tutor.course.lessons.tasks.picking import Picking
from tutor.model.question import LETTERS
from tutor.ui.lesson.page import StepPage
from tutor.ui.quiz.page import QuestionPage
from tutor.ui.start.profiles import ProfilesPage


def named(app, name):
    return app.window.findChild(QAbstractButton, name)


def assert_the_visit_was_stored(app, summary):
    assert isinstance(app.page, ProfilesPage)
    [student] = app.services.profiles.all()
    today = app.services.course.today(student)
    assert (student.name, [one.state for one in today.items[:2]]) == ("Ada", ["done", "done"])
    assert len(today.outlook.learnt) == 1 and "2 of 3" in summary


def test_by_one_switch_alone(open_window):
    app = open_window()
    switch = Switch(app).press().press().press()
    switch.write(app.page.name, "Ada").choose("Go straight to the plan").choose(named(app, "begin"))

    while isinstance(app.page, StepPage):
        match step := app.page.state.step:
            case Answering():
                switch.choose(f"Option {LETTERS[step.question.key]}")
            case Picking():
                for key in step.keys:
                    switch.choose(app.page.view._buttons[key])
        if not app.page.state.is_solved:
            switch.choose("Show me")
        switch.choose(app.page.main)

    switch.choose(named(app, "begin")).choose(f"Option {app.wrong}").choose("Check")
    while isinstance(app.page, QuestionPage):
        switch.choose(f"Option {app.right}").choose("Check").choose(app.page.confirm)
    summary = app.text()
    switch.choose(named(app, "plan")).choose("Ada · ").choose("Yes")
    assert_the_visit_was_stored(app, summary)

    switch.presses = 0
    assert switch.press().press().press().choose("Ada").presses == 4 and "Hello, Ada" in app.text()


def test_by_keyboard_alone_at_300_percent_with_the_focus_always_in_view(open_window):
    app = open_window()

    def press(*keys):
        for key in keys:
            focus = app.press(key).settle().focus
            assert not focus.visibleRegion().isEmpty(), (key, name_of(focus))

    def use(name):
        for _ in range(60):
            if app.focus.objectName() == name:
                return press("Return")
            press("Tab")
        raise AssertionError(f"Tab does not reach {name}")

    press(*["Ctrl+Plus"] * 6)
    app.sign_in("Ada")
    use("later")
    press("Return")
    while isinstance(app.page, StepPage):
        match step := app.page.state.step:
            case Answering():
                press(LETTERS[step.question.key])
            case Picking():
                press(*(LETTERS[key] for key in step.keys))
        if not app.page.state.is_solved:
            use("show")
        use("main")

    press("Return")
    press(app.wrong, "Return", "Escape")
    while isinstance(app.page, QuestionPage):
        press(app.right, "Return", "Return")
    summary = app.text()
    assert app.page.look.scale == 300
    for name in ("plan", "menu", "sign-out"):
        use(name)
    assert_the_visit_was_stored(app, summary)
