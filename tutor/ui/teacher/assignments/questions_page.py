"""The questions of an assignment or a test, with their keys, before it is set or after."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.app.text.topics import topic_text
from tutor.base.messages import Message
from tutor.model.question import LETTERS, Question
from tutor.ui.question.story import StoryView
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.lines import Lines
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.picture_view import PictureView
from tutor.ui.widgets.text import Text, heading, labelled


@dataclass(frozen=True)
class Changes:
    """Each is given the position of a question."""

    swap: Callable[[int], None]
    remove: Callable[[int], None]
    move: Callable[[int, int], None]  # and a step


@dataclass(frozen=True)
class Shown:
    title: str
    about: str  # a key
    questions: Sequence[Question]
    back: Callable[[], None]
    hand_out: tuple[str, Callable[[], None]] | None = None  # with the key of its label, until it is set
    changes: Changes | None = None
    notice: Message | None = None
    focus: tuple[str, int] | None = None  # a button's name, and its question


class QuestionsPage(TeacherPage):
    def __init__(self, look: Look, desk: Desk, shown: Shown) -> None:
        super().__init__(look, desk, "assignments")
        self._shown, theme, say = shown, look.theme, look.say
        buttons = [Button(theme, say("ui.back"), shown.back, name="back", mark=Mark.BACK)]
        if shown.hand_out:
            label, hand_out = shown.hand_out
            buttons.insert(0, Button(theme, say(label), hand_out, name="hand-out", primary=True))
        top = self.introduction(shown.title, say(shown.about), buttons, shown.notice)
        self.set_content([top, *(self._card(at, one) for at, one in enumerate(shown.questions))])
        if shown.focus and not shown.notice:
            name, at = shown.focus
            found = self.findChild(QWidget, f"{name}-{at}") or self.findChild(QWidget, f"question-{at}")
            self.first_focus = found or self.first_focus

    def enter(self) -> None:
        super().enter()
        self.reveal(self.first_focus)

    def has_unsaved(self) -> bool:
        return self._shown.hand_out is not None

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() != Qt.Key.Key_Escape:
            return super().handle_key(event)
        self._shown.back()
        return True

    def _card(self, at: int, question: Question) -> QWidget:
        theme, say = self.look.theme, self.look.say
        number = say("exam.question", number=at + 1)
        name = heading(theme, f"{number} · {topic_text(question.topic, say)}", focusable=True)
        name.setObjectName(f"question-{at}")
        name.say_also(question.text)
        lettered = list(zip(LETTERS, question.options, strict=False))
        pictures = [
            labelled(theme, letter, PictureView(theme, one.picture, letter, one.text))
            for letter, one in lettered
            if one.picture
        ]
        options = [
            (f"{letter}. {one.text}" + (f" ({say('exam.key')})" if one.correct else ""), one.correct or None)
            for letter, one in lettered
        ]
        parts = [
            Wrap([name], theme.space.tight, self._buttons(at, number), stretch=True),
            StoryView(theme, question.passages),
            Text(theme, question.stem, theme.bold()),
            *([Grid(pictures, theme.space.gap, theme.width.column // 5, len(pictures))] if pictures else []),
            Lines(self.look, options),
        ]
        return Card(theme, parts, theme.space.tight)

    def _buttons(self, at: int, number: str) -> list[QWidget]:
        if (changes := self._shown.changes) is None:
            return []
        last = len(self._shown.questions) - 1
        offered = [
            ("swap", partial(changes.swap, at), True),
            ("up", partial(changes.move, at, -1), at > 0),
            ("down", partial(changes.move, at, 1), at < last),
            ("remove", partial(changes.remove, at), last > 0),
        ]
        buttons: list[QWidget] = []
        for name, action, possible in offered:
            if possible:
                label = self.look.say(f"setting.{name}")
                buttons.append(Button(self.look.theme, label, action, name=f"{name}-{at}", quiet=True))
                buttons[-1].setAccessibleName(f"{label}, {number}")
        return buttons
