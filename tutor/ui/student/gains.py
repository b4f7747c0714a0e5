"""The topics that would gain most points, each with a button. Progress and a mock exam's result show them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.student.outlook import Outlook
from tutor.app.text.readiness import gain_text, why_text
from tutor.app.text.topics import topic_text
from tutor.course.advice import Advice
from tutor.model.exam import Result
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


def gains_card(look: Look, outlook: Outlook, ways: Ways, mock: Result | None = None) -> QWidget:
    """After a mock exam, the topics that lost points in it come first."""
    items = mock.items if mock else ()
    lost = {one.topic for one in items if not one.correct}
    rows = []
    for advice in sorted(outlook.advice, key=lambda one: one.topic not in lost)[:_SHOWN]:
        marks = [bool(one.correct) for one in items if one.topic == advice.topic]
        in_it = look.say("course.mock.in_topic", right=sum(marks), total=len(marks))
        rows.append(_row(look, advice, in_it if marks else why_text(advice, outlook.goal, look.say), ways))
    return listing(look.theme, look.say("course.gains"), rows)


def _row(look: Look, advice: Advice, why: str, ways: Ways) -> Entry:
    theme, say, topic = look.theme, look.say, advice.topic
    lesson = advice.lesson if advice.cures or not advice.begun else None
    label, action = (
        ("window.lesson.open", partial(ways.learn, lesson.id))
        if lesson
        else ("course.practise", partial(ways.practise, topic))
    )
    trailing = [
        Text(theme, gain_text(advice, say), theme.bold()),
        Button(theme, say(label), action, name=f"gain-{topic}", tinted=True),
    ]
    return Entry(theme, icon_of(topic), theme.tone(group_of(topic)), topic_text(topic, say), why, trailing)
