"""Starts quizzes."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random
from uuid import uuid4

from tutor.app.student.bookmark import Bookmark
from tutor.app.student.homework import selection_for
from tutor.app.student.planner import Plan
from tutor.app.student.profiles import Profiles
from tutor.app.student.quiz import QuestionsFrom, Quiz
from tutor.base.clock import Clock
from tutor.base.errors import TutorError
from tutor.model.assignment import Assignment
from tutor.model.jottings import Jottings
from tutor.model.lesson import Lesson
from tutor.model.question import Question
from tutor.model.selection import IMPORTED, Presentation, Selection, Wish
from tutor.questions.lessons import lesson_for
from tutor.questions.library import Library, library_in, library_with, load_library
from tutor.questions.stream import question_stream
from tutor.questions.templates.collection import carried_collection
from tutor.questions.topics import STORED_TOPICS, TOPICS
from tutor.store.records import Student
from tutor.store.store import Store

RECENT_SHOWINGS = 60  # about an hour's work, within which a story should not return


class Practice:
    def __init__(self, store: Store, profiles: Profiles, clock: Clock, random: Random) -> None:
        self._store = store
        self._profiles = profiles
        self._clock = clock
        self._random = random

    def check(self, selection: Selection, lang: str) -> None:
        """Raises TutorError if no question fits. Loads the templates, so a later start is quick."""
        self._questions(replace(selection, seed=0))(0, lang, selection.presentation)

    def start(self, student: Student, selection: Selection, lang: str) -> Quiz:
        """With a seed nothing adapts, so that a class gets the same questions."""
        self.check(selection, lang)
        return self._new_quiz(student, Bookmark(str(uuid4()), "practice", selection), lang)

    def work_on(
        self, student: Student, assignment: Assignment, lang: str, presentation: Presentation
    ) -> Quiz:
        """From where it was left, if it is paused."""
        if paused := next((one for one in self.paused(student) if one.assignment == assignment.id), None):
            return self.resume(student, paused, lang, presentation)
        selection = replace(selection_for(assignment, student), presentation=presentation)
        bookmark = Bookmark(
            str(uuid4()), "practice", selection, assignment=assignment.id, carried=assignment.carried
        )
        return self._new_quiz(student, bookmark, lang)

    def paused(self, student: Student) -> list[Bookmark]:
        """The quizzes that were left before the end, the latest first."""
        return list(map(Bookmark.read, self._store.bookmarks.all(student.id, "quiz")))

    def resume(self, student: Student, paused: Bookmark, lang: str, presentation: Presentation) -> Quiz:
        selection = replace(paused.selection, presentation=presentation)
        return self._quiz(student, replace(paused, selection=selection), lang)

    def give_up(self, paused: Bookmark) -> None:
        """Its answers stay in the log."""
        self._store.bookmarks.remove(paused.quiz_id)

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
        digests = self._store.log.keep(questions)
        bookmark = Bookmark(str(uuid4()), "redo", Selection(count=len(questions)), digests=digests)
        return self._new_quiz(student, bookmark, questions[0].lang)

    def _new_quiz(self, student: Student, bookmark: Bookmark, lang: str) -> Quiz:
        """It takes the place only of those that were opened and left with nothing done."""
        for paused in self.paused(student):
            if len(paused.showings) == 1 and paused.jottings == Jottings():
                [first] = self._store.history.replays(paused.showings)
                if not (first.attempts or first.hints or first.skipped):
                    self.give_up(paused)
        return self._quiz(student, bookmark, lang)

    def _quiz(self, student: Student, bookmark: Bookmark, lang: str) -> Quiz:
        if bookmark.digests:
            questions = _the_same(self._store.history.questions_kept(bookmark.digests))
        elif bookmark.selection.seed is None:
            questions = self._adapted(student, bookmark.selection, max(0, len(bookmark.showings) - 1))
        else:
            questions = self._questions(bookmark.selection, carried=bookmark.carried)
        return Quiz(self._store, self._clock, student, bookmark, questions, lang, self._lesson)

    def _library(self, carried: str = "") -> Library:
        """`carried` holds the templates that came inside an assignment."""
        folder = self._store.folder
        return library_with(carried_collection(carried), folder) if carried else library_in(folder)

    def problems(self) -> tuple[TutorError, ...]:
        """Why some of the teacher's templates are left out."""
        return self._library().problems

    def topics(self) -> tuple[str, ...]:
        return STORED_TOPICS if self._library().imported else tuple(TOPICS)

    def _lesson(self, question: Question) -> Lesson:
        if question.topic == IMPORTED:
            raise TutorError("practice.no_lesson")
        return lesson_for(load_library(), question.topic, question.lang, question.template)

    def _adapted(self, student: Student, selection: Selection, first: int) -> QuestionsFrom:
        topics = {source.id: source.topic for source in self._library().sources} if selection.template else {}
        topic = selection.topic or topics.get(selection.template or "")
        unplanned = selection.topic == IMPORTED or (selection.template and topic in (None, IMPORTED))
        selection = replace(selection, topic=topic, seed=self._random.getrandbits(48))
        if unplanned:
            return self._questions(selection, first)
        standing = partial(self._profiles.standing, student)
        recent = self._store.history.recent_templates(student.id, RECENT_SHOWINGS)
        plan = Plan(selection, standing, self._random)
        next(iter(plan))  # now: where a quiz is taken up, this wish stands for a question not yet answered
        return self._questions(selection, first, recent, plan, standing().seen)

    def _questions(
        self,
        selection: Selection,
        first: int = 0,  # the position of the stream's first question in the quiz
        recent: Sequence[str] = (),
        wishes: Iterable[Wish] = (),
        seen: Container[str] = (),
        carried: str = "",
    ) -> QuestionsFrom:
        library = self._library(carried)

        def questions_from(position: int, lang: str, presentation: Presentation) -> Iterator[Question]:
            styled = replace(selection, presentation=presentation)
            stream = question_stream(library, styled, lang, recent, wishes, seen)
            return islice(stream, position - first, None)

        return questions_from


def _the_same(questions: Sequence[Question]) -> QuestionsFrom:
    return lambda position, lang, presentation: iter(questions[position:])
