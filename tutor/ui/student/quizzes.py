"""The ways in which a student starts a quiz."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tutor.app.student.lessons import Lessons
from tutor.app.student.practice import Practice
from tutor.app.student.quiz import Quiz, Summary, Turn
from tutor.model.assignment import Assignment
from tutor.model.question import Question
from tutor.model.selection import Selection, Wish
from tutor.store.records import Outcome
from tutor.ui.lesson.flow import LessonFlow
from tutor.ui.quiz.flow import QuizFlow
from tutor.ui.student.session import Session


class Quizzes:
    def __init__(
        self, session: Session, practice: Practice, lessons: Lessons, finished: Callable[[Summary], None]
    ) -> None:
        self._lesson = partial(
            LessonFlow, session.window, session.tasks, lessons, session.student, at_hand=session.at_hand
        )
        self._session, self._practice, self._finished = session, practice, finished
        self._flow: QuizFlow | None = None
        self._selection = Selection()  # of the latest quiz

    def practise(self, selection: Selection) -> None:
        student, settings = self._session.student, self._session.settings
        self._selection = selection = replace(selection, presentation=settings.presentation)
        self.start(lambda: self._practice.start(student, selection, settings.language))

    def practise_topic(self, topic: str | None = None) -> None:
        settings = self._session.settings
        self.practise(Selection(topic, level=settings.level or None, count=settings.quiz_length))

    def practise_again(self) -> None:
        self.practise(replace(self._selection, seed=None))

    def work_on(self, assignment: Assignment) -> None:
        student, settings = self._session.student, self._session.settings
        self._start_or_practise(
            lambda: self._practice.work_on(student, assignment, settings.language, settings.presentation)
        )

    def resume(self, quiz_id: str) -> None:
        student, settings = self._session.student, self._session.settings

        def as_it_now_stands() -> Quiz | None:
            for paused in self._practice.paused(student):
                if paused.quiz_id == quiz_id:
                    return self._practice.resume(student, paused, settings.language, settings.presentation)
            return None

        self._start_or_practise(as_it_now_stands)

    def redo(self, questions: Sequence[Question]) -> None:
        self.start(lambda: self._practice.redo(self._session.student, questions))

    def try_again(self, missed: Sequence[Outcome]) -> None:
        student, settings = self._session.student, self._session.settings
        self.start(
            lambda: self._practice.try_again(student, missed, settings.language, settings.presentation)
        )

    def review(self, wishes: Sequence[Wish], count: int) -> None:
        student, settings = self._session.student, self._session.settings
        selection = Selection(count=count, presentation=settings.presentation)
        self.start(lambda: self._practice.as_wished(student, selection, wishes, settings.language, "review"))

    def place(self) -> None:
        student, settings = self._session.student, self._session.settings
        self.start(lambda: self._practice.place(student, settings.language, settings.presentation))

    def restyle(self) -> None:
        if self._flow:
            self._flow.restyle(self._session.settings.language, self._session.settings.presentation)

    def leave(self) -> None:
        self._flow = None

    def _start_or_practise(self, wanted: Callable[[], Quiz | None]) -> None:
        """What is wanted may have been done in another window since its button was drawn."""
        student, settings = self._session.student, self._session.settings
        self._selection = instead = Selection(count=settings.quiz_length, presentation=settings.presentation)
        self.start(lambda: wanted() or self._practice.start(student, instead, settings.language))

    def start(self, make_quiz: Callable[[], Quiz]) -> None:
        session = self._session

        def start() -> tuple[Quiz, Turn | Summary]:
            quiz = make_quiz()
            return quiz, quiz.begin()

        def started(result: tuple[Quiz, Turn | Summary]) -> None:
            quiz, first = result
            self._flow = QuizFlow(
                session.window, session.tasks, quiz, self._finished, self._lesson, at_hand=session.at_hand
            )
            self._flow.present(first)

        session.tasks.when_free(start, started)
