"""A question that the class got wrong, to project."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.app.teacher.results import Example
from tutor.explain.mistake_names import mistake_name
from tutor.explain.praise import without_praise
from tutor.model.question import LETTERS
from tutor.ui.question.extras import figures_switch
from tutor.ui.question.feedback.view import FeedbackView, Reading
from tutor.ui.question.view import QuestionView, letters_are_options
from tutor.ui.shell.frames import side_by_side, stacked
from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import CHORD, ENTER_KEYS, Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column, Holder, Scroller, order_tabs
from tutor.ui.widgets.text import Text, aside


@dataclass
class ExampleState:
    example: Example
    explained: int | None = None  # until there is one, the answer is hidden, so that the class can try
    reading: Reading = field(default_factory=Reading)


class ExamplePage(Page):
    """It names nobody."""

    home_label = "teacher.lock"

    def __init__(
        self, look: Look, state: ExampleState, back: Callable[[], None], redraw: Callable[[], None]
    ) -> None:
        super().__init__(look)
        self.state, self._back = state, back
        theme, say, gap, question = look.theme, look.say, look.theme.space.tight, state.example.question
        self.content_language, self.letters_are_options = question.lang, letters_are_options(question)
        self.view = QuestionView(
            look, question, say("results.example"), state.explained, self._explain, state.reading.in_words
        )
        self.first_focus = self.view.stem
        self._panel, self._tools = Holder(aside(theme, say("results.example_about"))), Holder(QWidget())
        asked = Column([self.view, Wrap(figures_switch(look, question, state.reading, redraw), gap)], gap)
        leave = Button(theme, say("results.back"), back, name="back", mark=Mark.BACK)
        reveal = Button(
            theme, say("results.reveal"), self._reveal, name="reveal", primary=True, mark=Mark.ENTER
        )
        if look.stacked:
            body, self.scroller = stacked(
                theme, [[asked], [self._panel, self._tools, Wrap([leave], 0)]], Wrap([], gap, [reveal])
            )
        else:
            self.scroller = Scroller(self._panel)
            body = side_by_side(
                theme, [Scroller(asked), Wrap([leave], gap, [reveal])], [self.scroller, self._tools]
            )
        self.set_body(body)
        if state.explained is not None:
            self._show_feedback(state.explained)

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() in (Qt.Key.Key_Escape, *ENTER_KEYS):
            if not event.isAutoRepeat():
                self._reveal() if event.key() in ENTER_KEYS else self._back()
            return True
        return (not event.modifiers() & CHORD and self.view.handle_key(event)) or super().handle_key(event)

    def _reveal(self) -> None:
        self._explain(self.state.example.choice, False)

    def _explain(self, position: int, browsing: bool) -> None:
        self.view.select(position)
        if browsing and self.state.explained is None:  # reading the options gives nothing away
            return
        feedback = self._show_feedback(position)
        if not browsing:
            feedback.headline.setFocus()
            self.scroller.reveal(self._panel, height=0)

    def _show_feedback(self, position: int) -> FeedbackView:
        theme, say, question = self.look.theme, self.look.say, self.state.example.question
        self.state.explained, option = position, question.options[position]
        for at in {self.state.example.choice, position, question.key}:
            right = at == question.key
            self.view.options[at].set_verdict(right, say("exam.key" if right else "results.wrong"))
        feedback = FeedbackView(self.look, without_praise(question), position, self.state.reading)
        parts: list[QWidget] = [feedback]
        if option.mistake and not option.correct:
            named = f"{LETTERS[position]} · {mistake_name(option.mistake, say)}"
            parts.insert(0, Text(theme, named, theme.bold(theme.text.heading)))
        self._panel.hold(Column(parts, theme.space.gap))
        self._tools.hold(Wrap(feedback.switches(), theme.space.tight))
        order_tabs(self)
        return feedback
