"""The home page, and the ways out of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from tutor.app.student.bookmark import Bookmark
from tutor.app.student.quiz import Summary
from tutor.reports.progress import Progress
from tutor.store.records import Student
from tutor.ui.student.exam.flow import ExamFlow
from tutor.ui.student.home.page import HomeActions, HomePage, HomeState
from tutor.ui.student.homework.flow import HomeworkFlow
from tutor.ui.student.progress.page import ProgressActions, ProgressPage, ProgressState
from tutor.ui.student.summary import SummaryPage

if TYPE_CHECKING:
    from tutor.ui.student.own_question.flow import OwnQuestionFlow
    from tutor.ui.student.session import Visit


class HomeFlow:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._tasks, self._services = visit, visit.tasks, visit.services
        self._exam: ExamFlow | None = None
        self._own: OwnQuestionFlow | None = None

    def show(self) -> None:
        visit, services, level = self._visit, self._services, self._visit.preferences.settings.level
        self._leave_exam()

        def load() -> tuple[Student, HomeState]:
            student = services.profiles.current(visit.student)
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
            visit.student, state = found
            visit.quizzes.leave()
            visit.show(partial(HomePage, state=state, actions=self._actions()))

        self._tasks.wait_for(load, show)

    def summarise(self, summary: Summary) -> None:
        quizzes = self._visit.quizzes
        quizzes.leave()
        self._tasks.warm_up(lambda: self._services.sharing.send_soon())
        self._visit.show(
            partial(
                SummaryPage,
                summary=summary,
                redo=quizzes.redo,
                new_quiz=quizzes.practise_again,
                show_progress=self._show_progress,
            )
        )

    def end(self) -> None:
        self._leave_exam()
        if self._own:
            self._own.stop_asking()

    def _actions(self) -> HomeActions:
        visit, quizzes = self._visit, self._visit.quizzes
        return HomeActions(
            practise=quizzes.practise_topic,
            mock_exam=self._choose_exam,
            games=partial(self._after_loading, "tutor.ui.student.games.flow", self._choose_game),
            homework=HomeworkFlow(
                visit.window, self._tasks, self._services, visit.student, quizzes.work_on
            ).show,
            own_question=partial(self._after_loading, "tutor.assistant.loop", self._own_question),
            work_on=quizzes.work_on,
            resume=quizzes.resume,
            give_up=self._give_up,
            redo_mistakes=quizzes.redo_mistakes,
            choose_level=lambda level: visit.change({"level": level}),
            show_progress=self._show_progress,
        )

    def _give_up(self, paused: Bookmark) -> None:
        if not self._tasks.waiting:
            self._tasks.wait_for(lambda: self._services.practice.give_up(paused), lambda _: self.show())

    def _after_loading(self, module: str, step: Callable[[], None]) -> None:
        if not self._tasks.waiting:
            self._tasks.wait_for(partial(import_module, module), lambda _: step())

    def _own_question(self) -> None:
        from tutor.ui.student.own_question.flow import OwnQuestionFlow

        visit = self._visit
        self._own = self._own or OwnQuestionFlow(
            visit.window, self._tasks, self._services, visit.student, visit.quizzes.redo
        )
        self._own.show()

    def _choose_game(self) -> None:
        from tutor.ui.student.games.flow import GamesFlow

        GamesFlow(self._visit.window, self._tasks, self._services, self._visit.student).choose()

    def _choose_exam(self) -> None:
        visit = self._visit
        self._leave_exam()
        self._exam = ExamFlow(
            visit.window, self._tasks, self._services, visit.student, visit.change, visit.go_home
        )
        self._exam.choose()

    def _leave_exam(self) -> None:
        if self._exam:
            self._exam.leave()
        self._exam = None

    def _show_progress(self, new_exam_date: str | None = None) -> None:
        visit, quizzes = self._visit, self._visit.quizzes
        actions = ProgressActions(
            redo=quizzes.redo,
            redo_mistakes=quizzes.redo_mistakes,
            practise=quizzes.practise_topic,
            set_exam_date=self._show_progress,
        )

        def load() -> Progress:
            if new_exam_date is not None:
                self._services.profiles.set_exam_date(visit.student, new_exam_date)
            return self._services.profiles.progress(visit.student)

        def show(progress: Progress) -> None:
            visit.show(partial(ProgressPage, state=ProgressState(progress), actions=actions))
            if new_exam_date is not None and isinstance(page := visit.window.page, ProgressPage):
                page.announce_exam_date()

        if not self._tasks.waiting:
            self._tasks.wait_for(load, show)
