"""Who is practising, and what they may see of their own work."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date

from tutor.app.hashing import hashed, local_hashes
from tutor.app.prepared import prepared_for
from tutor.app.student.pins import check_pin
from tutor.base.clock import Clock
from tutor.base.errors import TutorError
from tutor.base.local_time import local_day
from tutor.model.names import clean_name
from tutor.reports.standing import Standing, standing_of
from tutor.store.identities import OPEN_TO_TEACHER
from tutor.store.records import Student
from tutor.store.store import Store

_EXAM_DATE = "exam_date"
_PIN = re.compile("[0-9]{4,8}")
_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class PinNeeded(TutorError):
    def __init__(self, student: Student) -> None:
        super().__init__("practice.pin_needed", name=student.name)
        self.student = student


class Profiles:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock

    def all(self) -> list[Student]:
        return self._store.students.all()

    def sign_in(self, name_or_id: str, pin: str | None = None, *, may_create: bool = True) -> Student:
        """A name that nobody has yet makes a new profile; an unknown id does not."""
        student = self._find(clean_name(name_or_id), may_create)
        if student.archived:
            raise TutorError("practice.archived")
        if student.has_pin and pin is None:
            raise PinNeeded(student)
        if student.has_pin:
            check_pin(self._store, student, (pin or "").strip(), self._clock())
        return student

    def current(self, student: Student) -> Student:
        """The teacher may have renamed, merged or erased the profile, on any computer."""
        if found := self._store.students.with_id(student.id):
            return found
        raise TutorError("practice.erased")

    def set_pin(self, student: Student, pin: str) -> None:
        """Blank text removes it."""
        if pin.strip() and not _PIN.fullmatch(pin.strip()):
            raise TutorError("practice.bad_pin")
        stored = hashed(pin.strip()) if pin.strip() else None
        seen = self._is_seen(student)
        with self._store.students.changing(self._clock()) as roll:
            roll.say(student.id, pin=stored, **({OPEN_TO_TEACHER: True} if seen else {}))

    def teacher_could_remove_pin(self, student: Student) -> bool:
        """If one were set now."""
        agreed = self._store.students.facts(student.id).get(OPEN_TO_TEACHER)
        return bool(agreed) or self.current(student).listed or self._is_seen(student)

    def _is_seen(self, student: Student) -> bool:
        """A teacher who is there already could see the profile, and can still reset its PIN."""
        return bool(local_hashes(self._store)) and not self.current(student).private

    def let_the_teacher_see(self, student: Student, agrees: bool) -> None:
        with self._store.students.changing(self._clock()) as roll:
            roll.say(student.id, **{OPEN_TO_TEACHER: agrees})

    def _find(self, name: str, may_create: bool) -> Student:
        students = self._store.students
        if _ID.fullmatch(name.lower()):
            if student := students.with_id(name.lower()):
                return student
            raise TutorError("practice.unknown_id", id=name)
        found = students.named_or_new(name, self._clock()) if may_create else students.named(name)
        if len(found) > 1:
            raise TutorError("practice.ambiguous_name", name=name, ids=", ".join(one.id for one in found))
        if not found:
            raise TutorError("practice.unknown_student", name=name)
        return found[0]

    def preferences(self, student: Student) -> dict[str, str]:
        return self._store.students.preferences(student.id)

    def settings_of(self, student: Student) -> dict[str, str]:
        """As they are stored, over those that a teacher has prepared."""
        return prepared_for(self._store, student.id) | self.preferences(student)

    def remember(self, student: Student, preferences: Mapping[str, str]) -> None:
        self._store.students.set_preferences(student.id, preferences)

    def set_exam_date(self, student: Student, day: date | None) -> None:
        self.remember(student, {_EXAM_DATE: day.isoformat() if day else ""})

    def exam_date(self, student: Student) -> date | None:
        """None once the day has passed."""
        with suppress(ValueError):
            if (day := date.fromisoformat(self.preferences(student).get(_EXAM_DATE, ""))) >= self.today():
                return day
        return None

    def today(self) -> date:
        return local_day(self._clock())

    def standing(self, student: Student) -> Standing:
        return standing_of(self._store, student, self._clock(), self.exam_date(student))
