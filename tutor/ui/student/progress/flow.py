"""Loads a student's results, and keeps the date of their exam."""

from dataclasses import dataclass
from functools import partial

from tutor.app.student.profiles import Profiles
from tutor.reports.progress import Progress
from tutor.ui.student.progress.page import ProgressActions, ProgressPage, ProgressState
from tutor.ui.student.quizzes import Quizzes
from tutor.ui.student.session import Session


@dataclass(frozen=True)
class ProgressFlow:
    session: Session
    profiles: Profiles
    quizzes: Quizzes

    def show(self, new_exam_date: str | None = None) -> None:
        session, quizzes = self.session, self.quizzes
        actions = ProgressActions(quizzes.redo, quizzes.redo_mistakes, quizzes.practise_topic, self.show)

        def load() -> Progress:
            if new_exam_date is not None:
                self.profiles.set_exam_date(session.student, new_exam_date)
            return self.profiles.progress(session.student)

        def show(progress: Progress) -> None:
            session.show(partial(ProgressPage, state=ProgressState(progress), actions=actions))
            if new_exam_date is not None and isinstance(page := session.window.page, ProgressPage):
                page.announce_exam_date()

        session.tasks.when_free(load, show)
