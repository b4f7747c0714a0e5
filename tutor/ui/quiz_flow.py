"""Carries a quiz from one question to the next."""

from collections.abc import Callable
from functools import partial

from tutor.app.quiz import Quiz, Summary, Turn
from tutor.ui.pages.question import QuestionActions, QuestionPage, QuestionState
from tutor.ui.tasks import Tasks
from tutor.ui.window import PageBuilder, Window


class QuizFlow:
    """The `Quiz` is touched only on the worker thread; this side sees its immutable turns."""

    def __init__(
        self,
        window: Window,
        tasks: Tasks,
        quiz: Quiz,
        show: Callable[[PageBuilder], None],
        finished: Callable[[Summary], None],
    ) -> None:
        self._window, self._tasks, self._quiz = window, tasks, quiz
        self._show, self._finished = show, finished
        self._state: QuestionState | None = None
        self._actions = QuestionActions(
            answer=lambda choice: self._step(partial(quiz.answer, choice)),
            skip=lambda: self._step(quiz.skip),
            advance=lambda: self._step(quiz.advance),
            reconsider=window.clear_problem,  # its button would retry the option chosen before
        )

    def present(self, step: Turn | Summary) -> None:
        state, page = self._state, self._window.page
        if isinstance(step, Summary):
            self._tasks.discard_keys()  # they were meant for a question
            self._finished(step)
        elif state is None or step.showing.id != state.turn.showing.id:
            state = self._state = QuestionState(step, in_words=bool(state and state.in_words))
            self._show(partial(QuestionPage, state=state, actions=self._actions))
        elif step.choices != state.turn.choices and isinstance(page, QuestionPage):
            state.turn = step
            page.show_attempt()

    def switch_language(self, lang: str) -> None:
        self._tasks.wait_for(partial(self._quiz.switch_language, lang), self.present)

    def _step(self, job: Callable[[], Turn | Summary]) -> None:
        if not self._tasks.waiting:  # a double click is one step
            self._tasks.wait_for(job, self.present)
