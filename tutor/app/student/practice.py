"""Starts quizzes."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, cycle, islice
from random import Random
from uuid import uuid4

from tutor.app.student.bookmark import Bookmark, Purpose
from tutor.app.student.goals import Goals
from tutor.app.student.homework import Homework, selection_for
from tutor.app.student.planner import Adaptation, Placement, Wishes
from tutor.app.student.quiz import QuestionsFrom, Quiz
from tutor.base.clock import Clock
from tutor.base.errors import TutorError
from tutor.course.readiness import LEAST_ANSWERS
from tutor.course.reshuffling import reshuffled
from tutor.model.assignment import Assignment
from tutor.model.jottings import Jottings
from tutor.model.question import Question
from tutor.model.selection import IMPORTED, Presentation, Selection, Wish
from tutor.questions.library import Library, library_in, library_with
from tutor.questions.stream import question_stream
from tutor.questions.templates.collection import carried_collection
from tutor.questions.topics import STORED_TOPICS, TOPICS
from tutor.store.records import Outcome, Student
from tutor.store.store import Store

RECENT_SHOWINGS = 60  # about an hour's work, within which a story should not return
_MOST_COPIED = 2**15  # characters of templates in a bookmark, which is written anew at every question


class Practice:
    def __init__(self, store: Store, goals: Goals, clock: Clock, random: Random) -> None:
        self._store = store
        self._goals, self._profiles = goals, goals.profiles
        self._clock = clock
        self._random = random

    def check(self, selection: Selection, lang: str) -> None:
        """Raises TutorError if no question fits. Loads the templates, so a later start is quick."""
        self._questions(replace(selection, seed=0))(0, lang, selection.presentation)

    def start(self, student: Student, selection: Selection, lang: str) -> Quiz:
        """With a seed nothing adapts, so that a class gets the same questions."""
        self.check(selection, lang)
        return self._new_quiz(student, Bookmark(str(uuid4()), "practice", selection), lang)

    def place(self, student: Student, lang: str, presentation: Presentation) -> Quiz:
        """Just enough questions for a first estimate."""
        selection = Selection(count=LEAST_ANSWERS, presentation=presentation)
        return self._new_quiz(
            student, Bookmark(str(uuid4()), "practice", selection, purpose="placement"), lang
        )

    def as_wished(
        self, student: Student, selection: Selection, wishes: Sequence[Wish], lang: str, purpose: Purpose = ""
    ) -> Quiz:
        """Fresh questions, going round the wishes."""
        wishes = tuple(islice(cycle(wishes), selection.count))
        bookmark = Bookmark(str(uuid4()), "practice", selection, wishes=wishes, purpose=purpose)
        return self._new_quiz(student, bookmark, lang)

    def try_again(
        self, student: Student, missed: Sequence[Outcome], lang: str, presentation: Presentation
    ) -> Quiz:
        """A fresh question of the same form for each. One of no form of ours comes back reshuffled."""
        fixed = [one.question for one in missed if one.question.topic not in TOPICS]
        wishes = tuple(
            Wish(one.question.topic, one.question.level, one.question.template, one.mistake)
            for one in missed
            if one.question.topic in TOPICS
        )
        selection = Selection(count=len(missed), presentation=presentation)
        bookmark = Bookmark(
            str(uuid4()),
            "practice",
            selection,
            digests=self._reshuffled(fixed),
            wishes=wishes,
            purpose="review",
        )
        return self._new_quiz(student, bookmark, lang)

    def work_on(
        self, student: Student, assignment: Assignment, lang: str, presentation: Presentation
    ) -> Quiz:
        """From where it was left, if it is paused."""
        if paused := next((one for one in self.paused(student) if one.assignment == assignment.id), None):
            return self.resume(student, paused, lang, presentation)
        selection = replace(selection_for(assignment, student.id), presentation=presentation)
        bookmark = Bookmark(
            str(uuid4()), "practice", selection, assignment=assignment.id, carried=_copied(assignment)
        )
        return self._new_quiz(student, bookmark, lang)

    def paused(self, student: Student) -> list[Bookmark]:
        """The quizzes that were left before the end, the latest first."""
        found = map(Bookmark.read, self._store.bookmarks.all(student.id, "quiz"))
        return [one for one in found if self._carried(student, one) is not None]

    def resume(self, student: Student, paused: Bookmark, lang: str, presentation: Presentation) -> Quiz:
        self._store.bookmarks.put(student.id, "quiz", paused.quiz_id, paused.body)  # now the latest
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
        """The very questions that were shown before, in their own language, with the options moved."""
        selection, digests = Selection(count=len(questions)), self._reshuffled(questions)
        bookmark = Bookmark(str(uuid4()), "redo", selection, digests=digests, purpose="review")
        return self._new_quiz(student, bookmark, questions[0].lang)

    def _reshuffled(self, questions: Sequence[Question]) -> tuple[str, ...]:
        return self._store.log.keep([reshuffled(one, self._random) for one in questions])

    def _new_quiz(self, student: Student, bookmark: Bookmark, lang: str) -> Quiz:
        """It takes the place only of those that were opened and left with nothing done."""
        for paused in self.paused(student):
            if len(paused.showings) == 1 and paused.jottings == Jottings():
                [first] = self._store.history.replays(paused.showings)
                if not (first.attempts or first.hints or first.skipped):
                    self.give_up(paused)
        return self._quiz(student, bookmark, lang)

    def _quiz(self, student: Student, bookmark: Bookmark, lang: str) -> Quiz:
        if bookmark.digests or bookmark.wishes:
            questions = self._kept_then_fresh(student, bookmark)
        elif bookmark.selection.seed is None:
            questions = self._adapted(student, bookmark)
        else:
            questions = self._questions(bookmark.selection, carried=self._carried(student, bookmark) or "")
        return Quiz(self._store, self._clock, student, bookmark, questions, lang)

    def _carried(self, student: Student, bookmark: Bookmark) -> str | None:
        """A bank is read from its assignment, and is None once that is withdrawn."""
        if bookmark.carried or not (bookmark.assignment and bookmark.selection.templates):
            return bookmark.carried
        tasks = Homework(self._store).tasks(student)
        return next(
            (one.assignment.carried for one in tasks if one.assignment.id == bookmark.assignment), None
        )

    def _library(self, carried: str = "") -> Library:
        """`carried` holds the templates that came inside an assignment."""
        folder = self._store.folder
        return library_with(carried_collection(carried), folder) if carried else library_in(folder)

    def problems(self) -> tuple[TutorError, ...]:
        """Why some of the teacher's templates are left out."""
        return self._library().problems

    def topics(self) -> tuple[str, ...]:
        return STORED_TOPICS if self._library().imported else tuple(TOPICS)

    def _kept_then_fresh(self, student: Student, bookmark: Bookmark) -> QuestionsFrom:
        kept = self._store.history.questions_kept(bookmark.digests)
        first = max(len(kept), len(bookmark.showings) - 1)
        selection = replace(bookmark.selection, seed=self._random.getrandbits(48))
        # A story told again with other names has the same answer, so it rests if it has been met.
        standing, wishes = self._profiles.standing(student), bookmark.wishes[first - len(kept) :]
        told = {one.template for one in standing.encounters} & {one.template or "" for one in wishes}
        recent = [*self._store.history.recent_templates(student.id, RECENT_SHOWINGS), *sorted(told)]
        fresh = self._questions(selection, first, recent, wishes, standing.seen)
        return lambda position, *style: chain(kept[position:], fresh(max(position, first), *style))

    def _adapted(self, student: Student, bookmark: Bookmark) -> QuestionsFrom:
        selection, first = bookmark.selection, max(0, len(bookmark.showings) - 1)
        topics = {source.id: source.topic for source in self._library().sources} if selection.template else {}
        topic = selection.topic or topics.get(selection.template or "")
        unplanned = selection.topic == IMPORTED or (selection.template and topic in (None, IMPORTED))
        selection = replace(selection, topic=topic, seed=self._random.getrandbits(48))
        if unplanned:
            return self._questions(selection, first)
        standing = partial(self._profiles.standing, student)
        recent = self._store.history.recent_templates(student.id, RECENT_SHOWINGS)
        goal = self._goals.of(student)
        plan: Wishes = (
            Placement(standing, goal.test, first)
            if bookmark.purpose == "placement"
            else Adaptation(selection, standing, self._random, goal.test.shares if goal.chosen else None)
        )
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


def _copied(assignment: Assignment) -> str:
    return assignment.carried if len(assignment.carried) <= _MOST_COPIED else ""
