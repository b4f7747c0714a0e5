"""Starts quizzes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from tutor.app.clock import Clock
from tutor.app.quiz import Quiz
from tutor.model.lesson import Lesson
from tutor.model.question import Question
from tutor.model.selection import Selection
from tutor.store.records import Student

if TYPE_CHECKING:
    from tutor.quiz.library import Library
    from tutor.store.store import Store

RECENT_SHOWINGS = 60  # about an hour's work, within which a story should not return


class Practice:
    def __init__(self, store: "Store", clock: Clock, random: Random) -> None:
        self._store = store
        self._clock = clock
        self._random = random

    def check(self, selection: Selection, lang: str) -> None:
        """Raises TutorError if no question fits. Loads the templates, so a later start is quick."""
        self._stream(replace(selection, seed=0), lang, ())

    def start(self, student: Student, selection: Selection, lang: str) -> Quiz:
        recent: Sequence[str] = ()
        if selection.seed is None:  # with a seed nothing adapts, so that a class gets the same questions
            selection = replace(selection, seed=self._random.getrandbits(48))
            recent = self._store.history.recent_templates(student.id, RECENT_SHOWINGS)

        def questions_in(language: str) -> Iterator[Question]:
            return self._stream(selection, language, recent)

        return Quiz(
            self._store.log,
            self._clock,
            student,
            "practice",
            questions_in,
            lang,
            selection.count,
            self._lesson,
        )

    def redo(self, student: Student, questions: Sequence[Question]) -> Quiz:
        """The very questions that were shown before, in their own language."""
        lang, total = questions[0].lang, len(questions)
        return Quiz(
            self._store.log,
            self._clock,
            student,
            "redo",
            lambda _: iter(questions),
            lang,
            total,
            self._lesson,
        )

    # The solver and the templates are slow to load, and a report needs neither.
    @cached_property
    def _library(self) -> "Library":
        from tutor.quiz.library import load_library

        return load_library()

    def _lesson(self, topic: str, lang: str) -> Lesson:
        from tutor.quiz.lessons import lesson_for

        return lesson_for(self._library, topic, lang)

    def _stream(self, selection: Selection, lang: str, recent: Sequence[str]) -> Iterator[Question]:
        from tutor.quiz.stream import question_stream

        return question_stream(self._library, selection, lang, recent)
