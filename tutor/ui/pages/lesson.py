"""One screen on a topic: what to know, the trap, and a worked example."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.model.lesson import Lesson
from tutor.model.question import LETTERS
from tutor.ui.look import Look
from tutor.ui.pages.feedback_view import FeedbackView, Reading
from tutor.ui.pages.frames import side_by_side, stacked
from tutor.ui.pages.page import Page
from tutor.ui.pages.story_view import StoryView
from tutor.ui.widgets.arrangements import Flow, Hanging
from tutor.ui.widgets.button import ENTER_KEYS, Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column, Scroller
from tutor.ui.widgets.text import Text, heading


class LessonPage(Page):
    def __init__(self, look: Look, lesson: Lesson, reading: Reading, back: Callable[[], None]) -> None:
        super().__init__(look)
        self.lesson, self._back = lesson, back
        theme, space, example = look.theme, look.theme.space, lesson.example
        self.feedback = FeedbackView(look, example.options[example.key], reading)
        leave = Button(theme, look.say("window.back"), back, name="back", mark=Mark.BACK)
        points, worked, switches = self._points(), self._example(), Flow(self.feedback.switches(), space.gap)
        if look.stacked:
            body, self.scroller = stacked(theme, [[points], [worked, switches]], Flow([leave], 0))
        else:
            self.scroller = Scroller(worked)
            body = side_by_side(theme, [Scroller(points), Flow([leave], 0)], [self.scroller, switches])
        self.set_body(body)

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() not in (Qt.Key.Key_Escape, *ENTER_KEYS):
            return super().handle_key(event)
        if not event.isAutoRepeat():
            self._back()
        return True

    def _points(self) -> QWidget:
        theme, say, lesson = self.look.theme, self.look.say, self.lesson
        title = say("window.lesson.title", topic=say(f"common.topic.{lesson.topic}"))
        self.first_focus = heading(theme, title, focusable=True)
        self.first_focus.setAccessibleDescription(
            " ".join([*lesson.points, say("window.lesson.trap"), lesson.trap])
        )
        font, bold = theme.font(theme.text.reading), theme.bold(theme.text.reading)
        points = [
            Hanging(
                [(Text(theme, "•", bold, theme.colours.accent), theme.text.small)],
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
        title.setAccessibleDescription(f"{example.text}\n{key}")
        parts = [
            title,
            StoryView(theme, example.passages),
            Text(theme, example.stem, theme.bold(theme.text.reading)),
            Text(theme, key, theme.font(theme.text.reading)),
            self.feedback,
        ]
        return Column(parts, theme.space.tight + theme.space.hair)
