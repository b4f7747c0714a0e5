"""Carries a quiz from one question to the next, and out to the lesson or the playground and back."""

from collections.abc import Callable
from functools import partial

from tutor.app.student.quiz import Quiz, Summary, Turn
from tutor.explain.playground import Playground
from tutor.model.board import Board
from tutor.model.jottings import Jottings
from tutor.model.question import Question
from tutor.model.selection import Presentation
from tutor.ui.lesson.flow import LessonFlow
from tutor.ui.question.feedback.view import Reading
from tutor.ui.quiz.page import QuestionPage
from tutor.ui.quiz.playground import PlaygroundPage, PlaygroundState
from tutor.ui.quiz.state import QuestionActions, QuestionState
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import Window

# Given a lesson, what follows its end, and the way back.
LessonOpener = Callable[[str, Callable[[], None], Callable[[], None]], LessonFlow]


class QuizFlow:
    """The `Quiz` is touched only on the worker thread; this side sees its immutable turns."""

    def __init__(
        self,
        window: Window,
        tasks: Tasks,
        quiz: Quiz,
        finished: Callable[[Summary], None],
        lesson: LessonOpener | None,
        page: Callable[..., QuestionPage] = QuestionPage,
        *,
        at_hand: set[str],
    ) -> None:
        self._window, self._tasks, self._quiz = window, tasks, quiz
        self._finished, self._page = finished, page
        self._open_lesson = lesson
        self._lesson: LessonFlow | None = None
        self._state: QuestionState | None = None
        self._reading = Reading(at_hand=at_hand)
        self._actions = QuestionActions(
            answer=lambda choice: tasks.when_free(lambda: quiz.answer(choice), self.present),
            skip=lambda: tasks.when_free(quiz.skip, self.present),
            advance=lambda: tasks.when_free(quiz.advance, self.present),
            reconsider=window.clear_problem,  # its button would retry the option chosen before
            hint=lambda: tasks.when_free(quiz.hint, self.present),
            reveal=lambda: tasks.when_free(quiz.reveal, self.present),
            lesson=self._show_lesson,
            play=self._play,
            redraw=window.redraw,
        )

    def present(self, step: Turn | Summary) -> None:
        state, page = self._state, self._window.page
        if isinstance(step, Summary):
            self._tasks.discard_keys()  # they were meant for a question
            self._finished(step)
        elif state is None or step.showing.id != state.turn.showing.id:
            self._begin(step)
        elif isinstance(page, QuestionPage):
            before, state.turn = state.turn, step
            if step.choices != before.choices:
                page.show_attempt()
            elif step.revealed != before.revealed:
                page.show_solution()
            elif step.hints != before.hints:
                page.show_hints()

    def restyle(self, lang: str, presentation: Presentation) -> None:
        def switched(turn: Turn) -> None:
            if self._lesson is None:
                self.present(turn)
                return
            if self._state is None or turn.showing.id != self._state.turn.showing.id:
                self._state = QuestionState(turn, self._reading, self._keep)
            self._lesson.restyle()

        self._tasks.wait_for(partial(self._quiz.restyle, lang, presentation), switched)

    def _keep(self, showing_id: str, jottings: Jottings) -> None:
        self._tasks.in_background(lambda: self._quiz.jot(showing_id, jottings))

    def _begin(self, turn: Turn) -> None:
        last = turn.choices[-1] if turn.choices else None  # where a quiz is taken up again
        self._state = QuestionState(
            turn, self._reading, self._keep, selected=last, explained=last, shows_solution=turn.revealed
        )
        self._show_question()

    def _show_question(self) -> None:
        self._lesson = None
        if self._state:
            self._window.turn_page(partial(self._page, state=self._state, actions=self._actions))

    def _come_back(self) -> None:
        if not self._tasks.waiting:
            self._show_question()

    def _show_lesson(self) -> None:
        if (
            self._state
            and self._open_lesson
            and (lesson := self._state.turn.lesson)
            and not self._tasks.waiting
        ):
            self._lesson = self._open_lesson(lesson.id, self._show_question, self._come_back)
            self._lesson.begin()

    def _play(self, position: int) -> None:
        if self._state:
            opening = partial(_open_playground, self._state.turn.question, position, self._reading)
            self._tasks.when_free(opening, self._show_playground)

    def _show_playground(self, state: PlaygroundState) -> None:
        def found(board: Board | None) -> None:
            if isinstance(page := self._window.page, PlaygroundPage):
                state.take(board)
                page.show_board(state.board, state.notice)

        def another() -> None:
            self._tasks.when_free(partial(state.playground.another, [*state.seen, state.board]), found)

        self._window.turn_page(partial(PlaygroundPage, state=state, another=another, back=self._come_back))


def _open_playground(question: Question, position: int, reading: Reading) -> PlaygroundState:
    playground = Playground(question, position)
    first = playground.start(empty=False)
    return PlaygroundState(playground, first, [first], reading, question.lang)
