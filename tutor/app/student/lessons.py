"""How far a student has come in each lesson. It is kept with their preferences, so no teacher sees it."""

from dataclasses import dataclass
from datetime import datetime

from pydantic import AwareDatetime, NonNegativeInt, ValidationError

from tutor.base.clock import Clock
from tutor.base.entry import Entry, from_json, to_json
from tutor.course.lessons.catalogue import heading_of
from tutor.model.jottings import Scratchpad
from tutor.store.records import Student
from tutor.store.store import Store

_PREFIX = "lesson/"


@dataclass(frozen=True)
class LessonProgress:
    step: int  # where it was left, from 0; 0 again once it is finished
    touched_at: datetime
    finished_at: datetime | None = None  # the latest time
    pad: Scratchpad = ()  # of the step where it was left


class _Stored(Entry):
    step: NonNegativeInt
    touched_at: AwareDatetime
    finished_at: AwareDatetime | None = None
    pad: Scratchpad = ()


class Lessons:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock

    def progress(self, student: Student) -> dict[str, LessonProgress]:
        """By lesson id, for those that have been opened."""
        found = {}
        for name, text in self._store.students.preferences(student.id).items():
            if name.startswith(_PREFIX) and (heading := heading_of(name.removeprefix(_PREFIX))):
                try:
                    stored = from_json(_Stored, text)
                except ValidationError:
                    continue
                step = stored.step if stored.step < heading.steps else 0  # another release's may be longer
                pad = stored.pad if step == stored.step else ()
                found[heading.id] = LessonProgress(step, stored.touched_at, stored.finished_at, pad)
        return found

    def reach(self, student: Student, lesson_id: str, step: int, pad: Scratchpad = ()) -> None:
        self._keep(student, lesson_id, self._at(step, pad, self.progress(student).get(lesson_id)))

    def jot(self, student: Student, lesson_id: str, step: int, pad: Scratchpad) -> None:
        """Notes that arrive once the lesson is finished must not reopen it."""
        if (before := self.progress(student).get(lesson_id)) and before.step == step:
            self._keep(student, lesson_id, self._at(step, pad, before))

    def finish(self, student: Student, lesson_id: str) -> None:
        now = self._clock()
        self._keep(student, lesson_id, _Stored(step=0, touched_at=now, finished_at=now))

    def _at(self, step: int, pad: Scratchpad, before: LessonProgress | None) -> _Stored:
        finished_at = before.finished_at if before else None
        return _Stored(step=step, touched_at=self._clock(), finished_at=finished_at, pad=pad)

    def _keep(self, student: Student, lesson_id: str, stored: _Stored) -> None:
        self._store.students.set_preferences(student.id, {f"{_PREFIX}{lesson_id}": to_json(stored)})
