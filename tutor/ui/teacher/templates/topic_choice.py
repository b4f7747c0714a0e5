"""The topic that a teacher gives to fixed questions."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tutor.model.selection import IMPORTED
from tutor.questions.topics import TOPICS
from tutor.ui.style.look import Look
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.text import labelled, note


def topic_choice(look: Look, none: str, chosen: str, choose: Callable[[str], None]) -> QWidget:
    """`none` is the label of IMPORTED."""
    theme, say = look.theme, look.say
    label, names = say("authoring.topic"), {IMPORTED: none, **{one: say(f"{one}.name") for one in TOPICS}}
    parts = [note(theme, say("banks.topic_about")), chips(theme, "topic", label, names, chosen, choose)]
    return labelled(theme, label, Column(parts, theme.space.tight))
