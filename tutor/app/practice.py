"""Starts quizzes."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING

from tutor.app.clock import Clock
from tutor.app.planner import Plan
from tutor.app.profiles import Profiles
from tutor.app.quiz import QuestionsIn, Quiz
from tutor.model.lesson import Lesson
from tutor.model.question import Question
from tutor.model.selection import Selection, Wish
from tutor.store.records import Student

if TYPE_CHECKING:
    from tutor.quiz.library import Library
    from tutor.store.store import Store

RECENT_SHOWINGS = 60  # about an hour's work, within which a story should not return


class Practice:
    def __init__(self, store: "Store", profiles: Profiles, clock: Clock, random: Random) -> None:
        self._store = store
        self._profiles = profiles
        self._clock = clock
        self._random = random

    def check(self, selection: Selection, lang: str) -> None:
        """Raises TutorError if no question fits. Loads the templates, so a later start is quick."""
        self._questions(replace(selection, seed=0))(lang)

    def start(self, student: Student, selection: Selection, lang: str) -> Quiz:
        """With a seed nothing adapts, so that a class gets the same questions."""
        questions = (
            self._adapted(student, selection) if selection.seed is None else self._questions(selection)
        )
        return Quiz(
            self._store.log, self._clock, student, "practice", questions, lang, selection.count, self._lesson
        )

    def redo_mistakes(self, student: Student, selection: Selection) -> Quiz | None:
        """The latest missed questions within the selection that have not been put right, if there are any."""
        missed = [
            one.showing_id
            for one in self._profiles.standing(student).to_redo
            if selection.topic in (None, one.topic)
            and selection.level in (None, one.level)
            and selection.template in (None, one.template)
        ]
        questions = self._store.history.questions_shown(missed[: selection.count][::-1])
        return self.redo(student, questions) if questions else None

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

    def _adapted(self, student: Student, selection: Selection) -> QuestionsIn:
        topics = {source.id: source.topic for source in self._library.sources}
        topic = selection.topic or topics.get(selection.template or "")
        selection = replace(selection, topic=topic, seed=self._random.getrandbits(48))
        standing = partial(self._profiles.standing, student)
        recent = self._store.history.recent_templates(student.id, RECENT_SHOWINGS)
        return self._questions(selection, recent, Plan(selection, standing, self._random), standing().seen)

    def _questions(
        self,
        selection: Selection,
        recent: Sequence[str] = (),
        wishes: Iterable[Wish] = (),
        seen: Container[str] = (),
    ) -> QuestionsIn:
        from tutor.quiz.stream import question_stream

        return lambda lang: question_stream(self._library, selection, lang, recent, wishes, seen)
