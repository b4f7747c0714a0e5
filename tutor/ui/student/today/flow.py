"""Loads the day's plan, and starts its steps."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from tutor.app.services import Services
from tutor.app.student.bookmark import Bookmark
from tutor.app.student.course import Course, Paused, PausedLesson, Today
from tutor.app.student.quiz import Quiz
from tutor.ui.shell.tasks import Step
from tutor.ui.student.goal.flow import GoalFlow
from tutor.ui.student.quizzes import Quizzes
from tutor.ui.student.session import Session
from tutor.ui.student.set_work import Lists, SetWork
from tutor.ui.student.today.page import TodayActions, TodayPage


@dataclass(frozen=True)
class TodayFlow:
    session: Session
    services: Services
    quizzes: Quizzes
    learn: Callable[[str, Callable[[], None]], None]  # given a lesson, and what follows it
    mock_exam: Callable[[], None]  # takes up a paused one at once
    open_group: Callable[[str], None]
    open_test: Callable[[str], None]

    @property
    def course(self) -> Course:
        return self.services.course

    def show(self, first: Callable[[], None] = lambda: None) -> None:
        """`first` is done on the worker thread, before the plan is read."""
        session, course = self.session, self.course

        def load() -> Step:
            first()
            student = session.student = course.goals.profiles.current(session.student)
            today = course.today(student)
            work = SetWork(session, self.services.sharing, self._to_do)
            has_begun = today.outlook.standing.encounters or today.outlook.lessons or today.paused
            if not (has_begun or work.tasks or work.tests or course.goals.was_asked(student)):
                return self._goal.load(newcomer=True)
            page = partial(TodayPage, name=student.name, today=today, work=work, actions=self._actions(today))
            return partial(session.show, page)

        session.tasks.step(load)

    def _to_do(self) -> Lists:
        tasks, tests = self.services.homework.tasks(self.session.student), self.services.class_tests.tasks()
        return [one for one in tasks if not one.finished], [
            one for one in tests if one.can_be_taken or one.has_news
        ]

    @property
    def _goal(self) -> GoalFlow:
        return GoalFlow(self.session, self.course.goals, self.quizzes.place)

    def _actions(self, today: Today) -> TodayActions:
        student = self.session.student
        return TodayActions(
            begin=partial(self._begin, today),
            skip=lambda position: self.show(partial(self._skip, today, position)),
            resume=self._resume,
            give_up=lambda paused: self.show(partial(self.course.give_up, student, paused)),
            work_on=self.quizzes.work_on,
            practise=self.quizzes.practise_topic,
            place=self.quizzes.place,
            mock_exam=self.mock_exam,
            change_goal=self._goal.show,
            open_group=self.open_group,
            open_test=self.open_test,
        )

    def _begin(self, today: Today, position: int) -> None:
        session, item = self.session, today.items[position]
        student, settings, step = session.student, session.settings, item.step

        def make_quiz() -> Quiz:
            quiz = self.course.quiz_for(student, step, settings)
            self.course.note(student, today, position, replace(item, quiz_id=quiz.bookmark.quiz_id))
            return quiz

        if paused := today.begun(position):
            self._resume(paused)
        elif step.kind in ("review", "practice"):
            self.quizzes.start(make_quiz)
        else:
            go = self.mock_exam if step.lesson is None else partial(self.learn, step.lesson, session.go_home)
            session.tasks.when_free(partial(self.course.note, student, today, position, item), lambda _: go())

    def _skip(self, today: Today, position: int) -> None:
        student = self.session.student
        self.course.note(student, today, position, replace(today.items[position], state="skipped"))
        if paused := today.begun(position):
            self.course.give_up(student, paused)

    def _resume(self, paused: Paused) -> None:
        if isinstance(paused, Bookmark):
            self.quizzes.resume(paused.quiz_id)
        elif isinstance(paused, PausedLesson):
            self.learn(paused.heading.id, self.session.go_home)
        else:
            self.mock_exam()
