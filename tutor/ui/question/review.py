"""Past questions exactly as they were shown, with what was answered and the feedback on any option."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.app.text.topics import topic_text
from tutor.explain.praise import without_praise
from tutor.store.records import Replay
from tutor.ui.question.extras import figures_switch
from tutor.ui.question.feedback.solution import SolutionView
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
class ReviewState:
    replays: Sequence[Replay]
    position: int
    explained: int | None = None
    reading: Reading = field(default_factory=Reading)


class PastQuestionPage(Page):
    """What a student's review shares with the teacher's pages."""

    reads_itself = True
    back_label: str

    def __init__(
        self, look: Look, state: ReviewState, back: Callable[[], None], turned: Callable[[], None]
    ) -> None:
        super().__init__(look)
        self.state, self._back, self._turned = state, back, turned
        theme, say, gap = look.theme, look.say, look.theme.space.tight
        replay = state.replays[state.position]
        self.question, choices = replay.showing.question, [attempt.choice for attempt in replay.attempts]
        self.content_language, self.letters_are_options = (
            self.question.lang,
            letters_are_options(self.question),
        )
        self._where = self.where()
        shown = next(at for at in (state.explained, *choices, self.question.key) if at is not None)
        self.view = QuestionView(
            look, self.question, self._where, shown, self._explain, state.reading.in_words
        )
        self.view.story.point_at()
        self.first_focus = self.view.stem
        for at in {*choices, self.question.key}:
            right = at == self.question.key
            word = "exam.key" if at not in choices else "exam.chosen_right" if right else "exam.chosen_wrong"
            self.view.options[at].set_verdict(right, say(word))
        self._panel, self._tools = Holder(QWidget()), Holder(QWidget())
        side = self._side = Column([*self.preface(), self._panel], theme.space.gap)
        extras = [
            *([] if choices else [aside(theme, say("exam.was_blank"))]),
            *figures_switch(look, self.question, state.reading, turned),
        ]
        question = Column([*(self._position() if look.stacked else []), self.view, Wrap(extras, gap)], gap)
        leave = Button(theme, say(self.back_label), back, name="back", mark=Mark.BACK)
        steps = (
            [Button(theme, say("exam.previous"), partial(self._step, -1), name="previous")]
            if state.position
            else []
        )
        if state.position + 1 < len(state.replays):
            steps.append(
                Button(
                    theme,
                    say("ui.question.next"),
                    partial(self._step, 1),
                    name="next",
                    primary=True,
                    mark=Mark.ENTER,
                )
            )
        if look.stacked:
            body, self.scroller = stacked(
                theme, [[question], [side, self._tools, Wrap([leave], 0)]], Wrap([], gap, steps)
            )
        else:
            self.scroller = Scroller(side)
            body = side_by_side(
                theme, [Scroller(question), Wrap([leave], gap, steps)], [self.scroller, self._tools]
            )
        self.set_body(body)
        self._show_feedback(shown)

    def where(self) -> str:
        return self.look.say(
            "practice.position", number=self.state.position + 1, total=len(self.state.replays)
        )

    def preface(self) -> list[QWidget]:
        """What stands above the feedback."""
        return []

    def status(self) -> list[QWidget]:
        return [] if self.look.stacked else self._position()

    def to_read(self) -> list[QWidget]:
        return [self._side] if self._side.isAncestorOf(self.focusWidget()) else [self.view, self._side]

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() in (Qt.Key.Key_Escape, *ENTER_KEYS):
            if not event.isAutoRepeat():
                self._step(1) if event.key() in ENTER_KEYS else self._back()
            return True
        return (not event.modifiers() & CHORD and self.view.handle_key(event)) or super().handle_key(event)

    def _step(self, step: int) -> None:
        state = self.state
        if state.position + step < len(state.replays):
            state.position, state.explained = state.position + step, None
            self._turned()
        else:
            self._back()

    def _explain(self, position: int, browsing: bool) -> None:
        self.view.select(position)
        self._show_feedback(position)
        if not browsing:
            self.feedback.headline.setFocus()
            self.scroller.reveal(self.feedback, height=0)
            self.news.emit([self._panel])

    def _show_feedback(self, position: int) -> None:
        self.state.explained = position
        self.feedback = FeedbackView(self.look, without_praise(self.question), position, self.state.reading)
        self._panel.hold(self.feedback)
        theme, tools = self.look.theme, self.feedback.switches()
        if self.question.solution:
            tools.append(Button(theme, self.look.say("window.solution.ask"), self._solve, name="solution"))
        self._tools.hold(Wrap(tools, theme.space.tight))
        order_tabs(self)

    def _solve(self) -> None:
        self.first_focus.setFocus()  # out of the button that is about to go
        self._panel.hold(solution := SolutionView(self.look, self.question, self.state.reading))
        self._tools.hold(QWidget())
        order_tabs(self)
        solution.take_focus()
        self.scroller.reveal(solution, height=0)
        self.news.emit([self._panel])

    def _position(self) -> list[QWidget]:
        theme, say = self.look.theme, self.look.say
        return [Text(theme, f"{topic_text(self.question.topic, say)} · {self._where}", theme.bold())]


class ReviewPage(PastQuestionPage):
    """Of the student's own work."""

    def __init__(
        self,
        look: Look,
        state: ReviewState,
        back: Callable[[], None],
        turned: Callable[[], None],
        back_label: str,
    ) -> None:
        self.back_label = back_label
        super().__init__(look, state, back, turned)
