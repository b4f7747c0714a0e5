"""Plays lessons in the real window."""

from PySide6.QtTest import QTest

from tutor.app.student.lessons import Lessons
from tutor.course.lessons.tasks.answering import Answering
from tutor.course.lessons.tasks.arranging import Arranging, Dials, Moves, Swaps, Ticks
from tutor.course.lessons.tasks.filling import Filling
from tutor.course.lessons.tasks.picking import Picking
from tutor.model.question import LETTERS
from tutor.ui.lesson.flow import LessonFlow

# Between them, every kind of step and every kind of control.
STEPS = {
    "only-if": (0, 1, 2, 3, 4, 5),
    "if-then": (1,),
    "counterexample": (0,),
    "everyone-someone": (0,),
    "suppose": (0,),
    "line-up": (0,),
    "grid": (0,),
    "successive-changes": (0,),
    "part-of-a-part": (1,),
    "at-least": (0,),
    "favourable-cases": (2,),
    "one-feature": (0,),
}


def student_of(app):
    return app.services.profiles.all()[0]


def lessons_of(app):
    return Lessons(app.services.store, app.services.clock)


def open_lesson(app, lesson_id, step=None, *, finished=lambda: None, back=None):
    """For the only student of this computer, who is signed in."""
    lessons, student = lessons_of(app), student_of(app)
    if step is not None:
        lessons.reach(student, lesson_id, step)
    flow = LessonFlow(
        app.window, app.navigator.tasks, lessons, student, lesson_id, finished, back, at_hand=set()
    )
    flow.begin()
    app.settle()
    return flow


def lesson_tour(app, say):
    """It ends on the home page."""
    for lesson_id, steps in STEPS.items():
        for step in steps:
            open_lesson(app, lesson_id, step, back=lambda: None)
            yield app
            if not app.page.state.is_solved:
                yield try_wrongly(app)
                yield app.press("Tab").click(say("lessons.show"))
    yield app.click(say("ui.feedback.in_words"))
    app.click(say("ui.header.pause"))


def try_wrongly(app):
    match step := app.page.state.step:
        case Answering():
            return app.press(LETTERS[(step.question.key + 1) % len(step.question.options)])
        case Picking():
            return app.press(next(LETTERS[at] for at, one in enumerate(step.offers) if not one.right))
        case Filling():
            return type_number(app, "999")
    return app.press("Return")


def type_number(app, text):
    """The first digit takes the focus to the field."""
    app.hurry(text[0])
    QTest.keyClicks(app.focus, text[1:])
    return app.press("Return")


def solve(app):
    """With keys alone."""
    match step := app.page.state.step:
        case Answering():
            app.press(LETTERS[step.question.key])
        case Picking():
            app.press(*(LETTERS[key] for key in step.keys))
        case Filling():
            for blank in step.blanks:
                type_number(app, step.numerals.written(step.numerals.values[blank.name]))
        case Arranging():
            _arrange(app, step)
            _tab_to(app, "main").press("Return")
    return app


def _tab_to(app, name):
    for _ in range(60):
        if app.focus.objectName().startswith(name):
            return app
        app.hurry("Tab")
    raise AssertionError(f"Tab does not reach {name}")


def _arrange(app, step):
    def now():
        return step.setting(app.page.state.work)

    for place, wanted in enumerate(step.solution):
        if (present := now()[place]) == wanted:
            continue
        match step.controls:
            case Ticks():
                _tab_to(app, f"tick-{place}").hurry("Space")
            case Dials():
                _tab_to(app, f"dial-{place}-").hurry(
                    *["Right" if wanted > present else "Left"] * abs(wanted - present)
                )
            case Swaps():
                _tab_to(_tab_to(app, f"name-{present}").hurry("Space"), f"name-{wanted}").hurry("Space")
            case Moves():
                _tab_to(app, f"move-{(1, 0, 2)[place]}").hurry("Space")
