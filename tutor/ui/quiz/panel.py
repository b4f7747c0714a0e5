"""What stands beside a question: the hints, the solution, or an option's feedback."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.ui.question.feedback.solution import SolutionView
from tutor.ui.question.feedback.view import FeedbackView
from tutor.ui.quiz.hints import HintsView
from tutor.ui.quiz.state import QuestionActions, QuestionState
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import IS_FINAL, Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Holder


class QuestionPanel:
    """The page places `content` and `tools`, since only the first of them scrolls."""

    def __init__(
        self,
        look: Look,
        state: QuestionState,
        actions: QuestionActions,
        back: Callable[[], None],
        solve: Callable[[], None] | None,
        opened: Callable[[], None],
    ) -> None:
        self._look, self._state, self._actions, self._back = look, state, actions, back
        self._solve, self._opened = solve, opened
        self.content, self.tools = Holder(QWidget()), Holder(QWidget())
        self.feedback: FeedbackView | None = None
        self.hints: HintsView | None = None
        self.solution: SolutionView | None = None

    def holds(self, widget: QWidget) -> bool:
        return self.content.isAncestorOf(widget) or self.tools.isAncestorOf(widget)

    def explain(self, position: int) -> None:
        theme, say, question = self._look.theme, self._look.say, self._state.turn.question
        option, tools = question.options[position], list[QWidget]()
        self._clear()
        self._state.explained = position
        self.feedback = FeedbackView(self._look, question, position, self._state.reading, self._state.counted)
        if option.feedback.scenario and question.exercise and self.feedback.feedback is option.feedback:
            play = partial(self._actions.play, position)
            tools.append(
                Button(theme, say("window.case.edit"), play, name="edit", quiet=True, icon="hand-move")
            )
        self._fill(self.feedback, [*self.feedback.switches(), *tools, *self.to_solution()])

    def list_hints(self) -> HintsView:
        turn = self._state.turn
        self._clear()
        self.hints = HintsView(self._look.for_reasoning(turn.question.lang), turn.hints, turn.can_hint)
        self._fill(self.hints, self.to_solution())
        return self.hints

    def solve(self) -> SolutionView:
        self._clear()
        self._state.shows_solution = True
        self.solution = SolutionView(self._look, self._state.turn.question, self._state.reading)
        self._fill(self.solution, [])
        return self.solution

    def to_solution(self) -> list[QWidget]:
        if self._solve is None:
            return []
        say = self._look.say
        button = Button(
            self._look.theme, say("window.solution.ask"), self._solve, name="solution", quiet=True, icon="eye"
        )
        button.setAccessibleDescription(say("window.solution.how"))
        button.setProperty(IS_FINAL, not self._state.turn.over)
        return [button]

    def _clear(self) -> None:
        self._state.explained, self._state.shows_solution = None, False
        self.feedback = self.hints = self.solution = None

    def _fill(self, content: QWidget, tools: list[QWidget]) -> None:
        theme = self._look.theme
        if self._look.stacked:
            label = self._look.say("window.back")
            tools = [Button(theme, label, self._back, name="back", mark=Mark.BACK), *tools]
        self.content.hold(content)
        self.tools.hold(Wrap(tools, 0))
        self.tools.setVisible(bool(tools))
        self._opened()
