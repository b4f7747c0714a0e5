"""From a habit to fresh questions on it, its lesson, or the questions that were missed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest

from tutor.app.student.course import Course
from tutor.course.habits import Habit
from tutor.ui.student.mistakes.page import AT_A_TIME, MistakesActions, MistakesPage, MistakesState
from tutor.ui.student.quizzes import Quizzes
from tutor.ui.student.rereading import reread
from tutor.ui.student.session import Session


@dataclass(frozen=True)
class MistakesFlow:
    session: Session
    course: Course
    quizzes: Quizzes
    learn: Callable[[str], None]

    def show(self) -> None:
        course, student = self.course, self.session.student
        self.session.tasks.when_free(
            lambda: MistakesState(course.outlook(student).habits, course.recent(student)), self._show
        )

    def _show(self, state: MistakesState) -> None:
        def read(showing_ids: Sequence[str], position: int) -> None:
            reread(
                self.session,
                partial(self.course.replays, showing_ids),
                position,
                partial(self._show, state),
                "course.place.mistakes",
            )

        def show_more() -> None:
            state.shown += AT_A_TIME
            self._show(state)

        self.session.show(
            partial(
                MistakesPage, state=state, actions=MistakesActions(self._retry, read, self.learn, show_more)
            )
        )

    def _retry(self, habits: Sequence[Habit], count: int) -> None:
        """Each habit has a turn before any has a second."""
        rounds = zip_longest(*(one.wishes for one in habits))
        self.quizzes.review([wish for wishes in rounds for wish in wishes if wish], count)
