"""The ways in which a student starts a quiz."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from tutor.app.student.quiz import Quiz, Summary, Turn
from tutor.model.assignment import Assignment
from tutor.model.question import Question
from tutor.model.selection import Selection
from tutor.ui.quiz.flow import QuizFlow
from tutor.ui.warm_up import shorten_collections

if TYPE_CHECKING:
    from tutor.app.head_start import Begun
    from tutor.app.student.practice import Practice
    from tutor.ui.student.session import Visit


class Quizzes:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._flow: QuizFlow | None = None
        self._selection = Selection()  # of the latest quiz

    def practise(self, selection: Selection) -> None:
        student, settings = self._visit.student, self._visit.preferences.settings
        self._selection = selection = replace(selection, presentation=settings.presentation)
        self._start(lambda practice: practice.start(student, selection, settings.language))

    def take_over(self, begun: Begun) -> None:
        """The question is shown at once, and the database is opened while it is being read."""
        services, self._selection = self._visit.services, begun.bookmark.selection
        quiz = cache(lambda: services.practice.take_over(begun.bookmark, begun.turn, begun.student))

        def catch_up() -> None:
            quiz()
            shorten_collections()

        flow = self._new_flow(quiz)
        flow.present(begun.turn)
        flow.once_painted(catch_up)

    def practise_topic(self, topic: str | None = None) -> None:
        settings = self._visit.preferences.settings
        self.practise(Selection(topic, level=settings.level or None, count=settings.quiz_length))

    def practise_again(self) -> None:
        self.practise(replace(self._selection, seed=None))

    def work_on(self, assignment: Assignment) -> None:
        student, settings = self._visit.student, self._visit.preferences.settings
        self._start_or_practise(
            lambda practice: practice.work_on(student, assignment, settings.language, settings.presentation)
        )

    def resume(self, quiz_id: str) -> None:
        student, settings = self._visit.student, self._visit.preferences.settings

        def as_it_now_stands(practice: Practice) -> Quiz | None:
            for paused in practice.paused(student):
                if paused.quiz_id == quiz_id:
                    return practice.resume(student, paused, settings.language, settings.presentation)
            return None

        self._start_or_practise(as_it_now_stands)

    def redo(self, questions: Sequence[Question]) -> None:
        self._start(lambda practice: practice.redo(self._visit.student, questions))

    def redo_mistakes(self) -> None:
        some = Selection(count=self._visit.preferences.settings.quiz_length)
        self._start_or_practise(lambda practice: practice.redo_mistakes(self._visit.student, some))

    def restyle(self) -> None:
        settings = self._visit.preferences.settings
        if self._flow:
            self._flow.restyle(settings.language, settings.presentation)

    def leave(self) -> None:
        self._flow = None

    def _start_or_practise(self, wanted: Callable[[Practice], Quiz | None]) -> None:
        """What is wanted may have been done in another window since its button was drawn."""
        student, settings = self._visit.student, self._visit.preferences.settings
        self._selection = instead = Selection(count=settings.quiz_length, presentation=settings.presentation)
        self._start(lambda practice: wanted(practice) or practice.start(student, instead, settings.language))

    def _start(self, make_quiz: Callable[[Practice], Quiz]) -> None:
        visit = self._visit

        def start() -> tuple[Quiz, Turn | Summary]:
            quiz = make_quiz(visit.services.practice)
            return quiz, quiz.begin()

        def started(result: tuple[Quiz, Turn | Summary]) -> None:
            quiz, first = result
            self._new_flow(lambda: quiz).present(first)

        if not visit.tasks.waiting:
            visit.tasks.wait_for(start, started)

    def _new_flow(self, quiz: Callable[[], Quiz]) -> QuizFlow:
        visit = self._visit

        def finished(summary: Summary) -> None:
            visit.from_home(lambda home: home.summarise(summary))

        self._flow = QuizFlow(visit.window, visit.tasks, quiz, visit.go_home, finished)
        return self._flow
