"""The topics that would gain most points, each with a button. Progress and a mock exam's result show them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.student.outlook import Outlook
from tutor.app.text.readiness import gain_text, why_text
from tutor.app.text.topics import topic_text
from tutor.course.advice import Advice
from tutor.questions.topics import group_of, icon_of
from tutor.ui.style.look import Look
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.entry import Entry, listing
from tutor.ui.widgets.text import Text

_SHOWN = 3


@dataclass(frozen=True)
class Ways:
    """To work on something."""

    practise: Callable[[str | None], None]  # given a topic, or None for a mixture
    learn: Callable[[str], None]  # given the id of a lesson


def gains_card(look: Look, outlook: Outlook, ways: Ways) -> QWidget:
    rows = [_row(look, outlook, one, ways) for one in outlook.advice[:_SHOWN]]
    return listing(look.theme, look.say("course.gains"), rows)


def _row(look: Look, outlook: Outlook, advice: Advice, ways: Ways) -> Entry:
    theme, say, topic = look.theme, look.say, advice.topic
    lesson = advice.lesson if advice.habit or not advice.begun else None
    label, action = (
        ("window.lesson.open", partial(ways.learn, lesson.id))
        if lesson
        else ("course.practise", partial(ways.practise, topic))
    )
    trailing = [
        Text(theme, gain_text(advice, say), theme.bold()),
        Button(theme, say(label), action, name=f"gain-{topic}", tinted=True),
    ]
    why = why_text(advice, outlook.goal, say)
    return Entry(theme, icon_of(topic), theme.tone(group_of(topic)), topic_text(topic, say), why, trailing)
