"""Asks for a student's goal, and keeps it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from tutor.app.dates import date_text, read_exam_date
from tutor.app.student.goals import Goals
from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.ui.shell.tasks import Step
from tutor.ui.student.goal.page import GoalPage, GoalState
from tutor.ui.student.session import Session


@dataclass(frozen=True)
class GoalFlow:
    session: Session
    goals: Goals
    place: Callable[[], None]  # starts the placement

    def show(self) -> None:
        self.session.tasks.step(self.load)

    def load(self, *, newcomer: bool = False) -> Step:
        """On the worker thread."""
        student = self.session.student
        state = GoalState(self.goals.of(student), self.goals.tests(), student.name if newcomer else "")
        if state.goal.day:
            state.draft.typed["day"] = date_text(state.goal.day, Messages(self.session.settings.language))
        return partial(self._show, state)

    def _show(self, state: GoalState) -> None:
        self.session.show(partial(GoalPage, state=state, save=partial(self._save, state)))

    def _save(self, state: GoalState, placing: bool) -> None:
        goals, typed = self.goals, state.draft["day"].strip()

        def keep() -> None:
            day = read_exam_date(typed, goals.profiles.today()) if typed else None
            goals.keep(self.session.student, replace(state.goal, day=day))

        def refused(problem: TutorError) -> None:
            state.complaint = problem
            self._show(state)

        self.session.tasks.attempt(
            keep, lambda _: self.place() if placing else self.session.go_home(), refused
        )
