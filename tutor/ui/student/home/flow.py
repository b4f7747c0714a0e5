"""The home page. Each of a student's features is given its use cases here."""

from collections.abc import Callable, Mapping
from functools import cache, partial

from tutor.app.services import Services
from tutor.app.student.bookmark import Bookmark
from tutor.app.student.quiz import Summary
from tutor.store.records import Student
from tutor.ui.shell.tasks import Step
from tutor.ui.student.exam.flow import ExamFlow
from tutor.ui.student.home.page import HomeActions, HomePage, HomeState
from tutor.ui.student.homework.bringing import Bringing
from tutor.ui.student.homework.flow import HomeworkFlow
from tutor.ui.student.outcome_tile import Redo
from tutor.ui.student.progress.flow import ProgressFlow
from tutor.ui.student.quizzes import Quizzes
from tutor.ui.student.session import Session
from tutor.ui.student.summary import SummaryPage


class HomeFlow:
    def __init__(
        self,
        session: Session,
        services: Services,
        games: Callable[[Session], Step],
        own_question: Callable[[Session, Redo], Step],
        bringing: Bringing | None,
    ) -> None:
        self._session, self._services, self._bringing = session, services, bringing
        self.quizzes = Quizzes(session, services.practice, self._summarise)
        self._progress = ProgressFlow(session, services.profiles, self.quizzes)
        self._games = partial(games, session)
        self._own_question = cache(partial(own_question, session, self.quizzes.redo))  # it keeps a draft
        self._exam: ExamFlow | None = None

    def show(self) -> None:
        session, services, level = self._session, self._services, self._session.settings.level

        def load() -> tuple[Student, HomeState]:
            student = services.profiles.current(session.student)
            return student, HomeState(
                student.name,
                services.profiles.scores(student),
                services.profiles.standing(student),
                level,
                services.practice.paused(student),
                services.exams.unfinished(student) is not None,
                [task for task in services.homework.tasks(student) if not task.finished],
                services.practice.topics(),
            )

        def show(found: tuple[Student, HomeState]) -> None:
            session.student, state = found
            self.quizzes.leave()
            session.show(partial(HomePage, state=state, actions=self._actions()))

        if not session.tasks.waiting:
            self._leave_exam()
            session.tasks.wait_for(load, show)

    def remember(self, settings: Mapping[str, str], *, restyles: bool) -> None:
        """With `restyles`, a question on screen is worded anew."""
        self._session.tasks.in_background(
            partial(self._services.profiles.remember, self._session.student, settings)
        )
        if restyles:
            self.quizzes.restyle()

    def pause(self) -> None:
        """Keeps the place."""
        self._leave_exam()

    def end(self) -> None:
        self._leave_exam()
        for step in self._session.at_the_end:
            step()

    def _actions(self) -> HomeActions:
        session, services, quizzes = self._session, self._services, self.quizzes
        return HomeActions(
            practise=quizzes.practise_topic,
            mock_exam=self._choose_exam,
            games=partial(session.tasks.step, self._games),
            homework=HomeworkFlow(
                session, services.homework, services.profiles, quizzes.work_on, self._bringing
            ).show,
            own_question=partial(session.tasks.step, self._own_question),
            work_on=quizzes.work_on,
            resume=quizzes.resume,
            give_up=self._give_up,
            redo_mistakes=quizzes.redo_mistakes,
            choose_level=lambda level: session.change({"level": level}),
            show_progress=self._progress.show,
        )

    def _summarise(self, summary: Summary) -> None:
        quizzes = self.quizzes
        quizzes.leave()
        self._session.tasks.quietly(self._services.sharing.send_soon)
        self._session.show(
            partial(
                SummaryPage,
                summary=summary,
                redo=quizzes.redo,
                new_quiz=quizzes.practise_again,
                show_progress=self._progress.show,
            )
        )

    def _give_up(self, paused: Bookmark) -> None:
        self._session.tasks.when_free(partial(self._services.practice.give_up, paused), lambda _: self.show())

    def _choose_exam(self) -> None:
        self._leave_exam()
        self._exam = ExamFlow(self._session, self._services.exams)
        self._exam.choose()

    def _leave_exam(self) -> None:
        if self._exam:
            self._exam.leave()
        self._exam = None
