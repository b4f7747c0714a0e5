"""What a student should do next, and what they left half done."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from uuid import NAMESPACE_OID, uuid5

from tutor.app.settings import Settings
from tutor.app.student.agenda import Agenda, Item
from tutor.app.student.bookmark import Bookmark
from tutor.app.student.goals import Goals
from tutor.app.student.lessons import Lessons
from tutor.app.student.mock_exams import MockExams
from tutor.app.student.outlook import Outlook
from tutor.app.student.planner import PROBES
from tutor.app.student.practice import Practice
from tutor.app.student.quiz import Quiz
from tutor.base.messages import LANGUAGES
from tutor.course.day_plan import Step, to_review
from tutor.course.habits import like
from tutor.course.lessons.catalogue import Heading, heading_of
from tutor.course.lessons.script import Generated, script_of
from tutor.model.exam import ExamKind, Sitting
from tutor.model.selection import Selection, Wish
from tutor.questions.library import library_in
from tutor.questions.topics import TOPICS
from tutor.store.records import Outcome, Replay, Student
from tutor.store.store import Store

RECENT_QUESTIONS = 9


@dataclass(frozen=True)
class PausedLesson:
    heading: Heading
    step: int


Paused = Bookmark | Sitting | PausedLesson


@dataclass(frozen=True)
class Today:
    outlook: Outlook
    items: Sequence[Item]
    paused: Sequence[Paused]  # the latest first

    @property
    def next(self) -> int | None:
        """The position of the first step that is still to do."""
        return next((at for at, one in enumerate(self.items) if one.state == "to_do"), None)

    def begun(self, position: int | None) -> Paused | None:
        """What that step has left paused."""
        return next(
            (one for one in self.paused if position is not None and _is_of(one, self.items[position])), None
        )


@dataclass(frozen=True)
class Course:
    store: Store
    goals: Goals
    practice: Practice
    exams: MockExams
    lessons: Lessons

    def outlook(self, student: Student, test: ExamKind | None = None) -> Outlook:
        """For the student's own test, unless another is given."""
        goal = self.goals.of(student)
        if test and test != goal.test:
            goal = replace(goal, test=test, chosen=True, target=None)
        standing = self.goals.profiles.standing(student)
        return Outlook.of(standing, goal, self.lessons.progress(student), self.exams.results(student))

    def today(self, student: Student, test: ExamKind | None = None) -> Today:
        outlook = self.outlook(student, test)
        paused = self._paused(student, outlook)
        return Today(outlook, self._agenda.items(student, outlook, paused), list(paused.values()))

    def note(self, student: Student, today: Today, position: int, item: Item) -> None:
        """That a step of the plan has been begun or skipped."""
        items = [item if at == position else one for at, one in enumerate(today.items)]
        self._agenda.keep(student, today.outlook, items)

    def quiz_for(self, student: Student, step: Step, settings: Settings) -> Quiz:
        """A review or a practice. What was due when it was planned may have been put right since."""
        outlook = self.outlook(student)
        selection = Selection(
            level=settings.level or None, count=step.questions, presentation=settings.presentation
        )
        if step.kind == "review" and (spots := to_review(outlook.standing, outlook.goal)):
            wishes = [like(spot.misses[-1]) for spot in spots]
            return self.practice.as_wished(student, selection, wishes, settings.language, "review")
        selection = replace(selection, topic=step.topic)
        lesson = heading_of(step.lesson or "")
        if lesson and (wishes := list(self._practising(lesson, outlook))):
            return self.practice.as_wished(student, selection, wishes, settings.language)
        return self.practice.start(student, selection, settings.language)

    def open_lesson(self, student: Student, lesson_id: str) -> None:
        """Gives it its place among what may be paused."""
        self.store.bookmarks.put(student.id, "lesson", _owner(student, lesson_id), {})

    def give_up(self, student: Student, paused: Paused) -> None:
        """A mock exam is only ever ended by handing it in."""
        if isinstance(paused, PausedLesson):
            self.close_lesson(student, paused.heading.id)
        elif isinstance(paused, Bookmark):
            self.practice.give_up(paused)

    def close_lesson(self, student: Student, lesson_id: str) -> None:
        self.store.bookmarks.remove(_owner(student, lesson_id))

    def recent(self, student: Student) -> list[Outcome]:
        return self.store.history.recent_outcomes(student.id, RECENT_QUESTIONS)

    def replays(self, showing_ids: Sequence[str]) -> list[Replay]:
        return self.store.history.replays(showing_ids)

    @property
    def _agenda(self) -> Agenda:
        return Agenda(self.goals.profiles)

    def _paused(self, student: Student, outlook: Outlook) -> dict[str, Paused]:
        found: dict[str, Paused] = {one.quiz_id: one for one in self.practice.paused(student)}
        if sitting := self.exams.unfinished(student):
            found[sitting.id] = sitting
        for name, progress in outlook.lessons.items():
            if progress.step and (heading := heading_of(name)):
                found[_owner(student, name)] = PausedLesson(heading, progress.step)
        return {owner: found[owner] for owner in self.store.bookmarks.owners(student.id) if owner in found}

    def _practising(self, lesson: Heading, outlook: Outlook) -> Iterator[Wish]:
        """The mistakes that it cures, in turn with its forms; but no story that it has just told."""
        topic, library = lesson.topic, library_in(self.store.folder)
        steps = [one for one in script_of(lesson, LANGUAGES[0]).steps if isinstance(one, Generated)]
        told = {one.id for one in library.templates}.intersection(one.form for one in steps)
        family, level = TOPICS[topic].family.id, outlook.standing.abilities.level(topic)
        traps = [
            *(
                Wish(topic, one.level, family, mistake)
                for one in steps
                if one.form == family
                for mistake in one.needs.mistakes
            ),
            *(
                replace(one, template=family)
                for one in PROBES
                if one.topic == topic and one.mistake in lesson.mistakes
            ),
        ]
        forms = (
            Wish(topic, min(source.levels, key=lambda one: abs(one - level)), source.id)
            for source in library.sources
            if source.id in lesson.forms and source.topic == topic and source.id not in told
            if source.id != family or not traps
        )
        return (wish for pair in zip_longest(dict.fromkeys(traps), forms) for wish in pair if wish)


def _is_of(paused: Paused, item: Item) -> bool:
    if isinstance(paused, PausedLesson):
        return item.step.kind == "lesson" and paused.heading.id == item.step.lesson
    return item.step.kind == "exam" if isinstance(paused, Sitting) else paused.quiz_id == item.quiz_id


def _owner(student: Student, lesson_id: str) -> str:
    return str(uuid5(NAMESPACE_OID, f"{student.id}/{lesson_id}"))
