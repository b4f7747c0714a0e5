"""One screen on a topic: what to know, the trap, and a worked example."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.app.text.topics import topic_text
from tutor.model.lesson import Lesson
from tutor.model.question import LETTERS
from tutor.ui.question.feedback.solution import SolutionView
from tutor.ui.question.feedback.view import Reading
from tutor.ui.question.story import StoryView
from tutor.ui.question.view import letters_are_options
from tutor.ui.shell.aside import TwoSidedAside
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Hanging
from tutor.ui.widgets.button import ENTER_KEYS
from tutor.ui.widgets.panels import Column, Scroller
from tutor.ui.widgets.text import BULLET, Text, heading


class LessonPage(TwoSidedAside):
    leads_home = pauses = reads_itself = True

    def __init__(self, look: Look, lesson: Lesson, reading: Reading, back: Callable[[], None]) -> None:
        super().__init__(look)
        self.lesson, self.content_language = lesson, lesson.example.lang
        self.letters_are_options = letters_are_options(lesson.example)
        self.solution = SolutionView(look, lesson.example, reading)
        self.set_sides(self._points(), self._example(), back, "window.back", [])

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() not in ENTER_KEYS:
            return super().handle_key(event)
        if not event.isAutoRepeat():
            self._back()
        return True

    def keyboard_scroller(self) -> Scroller:
        """The example, if the points all fit."""
        sides = [super().keyboard_scroller(), *self.findChildren(Scroller)]
        return next((side for side in sides if side.verticalScrollBar().maximum()), sides[0])

    def to_read(self) -> list[QWidget]:
        return list(self.findChildren(Scroller))

    def _points(self) -> QWidget:
        theme, say, lesson = self.look.theme, self.look.say, self.lesson
        title = say("window.lesson.title", topic=topic_text(lesson.topic, say))
        self.first_focus = heading(theme, title, focusable=True)
        self.first_focus.say_also(" ".join([*lesson.points, say("window.lesson.trap"), lesson.trap]))
        font, bold = theme.font(theme.text.reading), theme.bold(theme.text.reading)
        points = [
            Hanging(
                [(Text(theme, BULLET, bold, theme.colours.accent), theme.text.small)],
                Text(theme, point, font),
                0,
            )
            for point in lesson.points
        ]
        trap = [
            Text(theme, say("window.lesson.trap"), bold),
            Text(theme, lesson.trap, font, fill=theme.colours.lit),
        ]
        return Column([self.first_focus, *points, Column(trap, theme.space.tight)], theme.space.pad)

    def _example(self) -> QWidget:
        theme, say, example = self.look.theme, self.look.say, self.lesson.example
        key = say("window.lesson.key", letter=LETTERS[example.key], text=example.options[example.key].text)
        title = heading(theme, say("window.lesson.example"), focusable=True)
        title.say_also(f"{example.text}\n{key}")
        parts = [
            title,
            StoryView(self.look.for_reasoning(example.lang).theme, example.passages, listed=True),
            Text(theme, example.stem, theme.bold(theme.text.reading)),
            Text(theme, key, theme.font(theme.text.reading)),
            self.solution,
        ]
        return Column(parts, theme.space.tight + theme.space.hair)
