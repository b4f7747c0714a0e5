"""A test, as Today and the page of assignments list it."""

from PySide6.QtWidgets import QWidget

from tutor.app.student.class_tests import OfferedTest
from tutor.app.text.assignments import rules_text
from tutor.ui.style.look import Look
from tutor.ui.widgets.entry import Entry


def opening_label(task: OfferedTest) -> str:
    """The key of its button."""
    return {"begun": "course.go_on", "corrected": "tests.see_corrections"}.get(task.stage, "tests.open")


def class_test_row(look: Look, task: OfferedTest, button: QWidget | None) -> Entry:
    theme, say, offer = look.theme, look.say, task.offer
    rules = rules_text(offer.count, offer.minutes, offer.period, say)
    about = rules if task.stage == "open" else say(f"tests.stage.{task.stage}")
    if button:
        button.setAccessibleName(f"{offer.title}, {button.accessibleName()}")
    name = say("tests.named", title=offer.title)
    return Entry(theme, "clipboard-check", theme.tone("numbers"), name, about, [button] if button else [])
