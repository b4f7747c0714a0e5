"""Who is practising, and what they may see of their own work."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING

from tutor.app.clock import Clock
from tutor.app.exam_date import read_exam_date
from tutor.app.names import clean_name
from tutor.errors import TutorError
from tutor.reports.progress import Progress, Scores, progress_of, scores_of
from tutor.reports.standing import Standing, standing_of
from tutor.store.records import Student

if TYPE_CHECKING:
    from tutor.store.store import Store

_EXAM_DATE = "exam_date"
_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class Profiles:
    def __init__(self, store: "Store", clock: Clock) -> None:
        self._store = store
        self._clock = clock

    def all(self) -> list[Student]:
        return self._store.students.all()

    def sign_in(self, name_or_id: str) -> Student:
        """A name that nobody has yet makes a new profile; an unknown id does not."""
        name = clean_name(name_or_id)
        if _ID.fullmatch(name.lower()):
            if student := self._store.students.with_id(name.lower()):
                return student
            raise TutorError("practice.unknown_id", id=name)
        student, *namesakes = found = self._store.students.named_or_new(name, self._clock())
        if namesakes:
            raise TutorError("practice.ambiguous_name", name=name, ids=", ".join(one.id for one in found))
        return student

    def preferences(self, student: Student) -> dict[str, str]:
        return self._store.students.preferences(student.id)

    def remember(self, student: Student, preferences: Mapping[str, str]) -> None:
        self._store.students.set_preferences(student.id, preferences)

    def set_exam_date(self, student: Student, typed: str) -> None:
        """Blank text removes the date."""
        day = read_exam_date(typed, self.today()).isoformat() if typed.strip() else ""
        self.remember(student, {_EXAM_DATE: day})

    def exam_date(self, student: Student) -> date | None:
        """None once the day has passed."""
        with suppress(ValueError):
            if (day := date.fromisoformat(self.preferences(student).get(_EXAM_DATE, ""))) >= self.today():
                return day
        return None

    def today(self) -> date:
        return self._clock().astimezone().date()

    def standing(self, student: Student) -> Standing:
        return standing_of(self._store, student, self._clock(), self.exam_date(student))

    def scores(self, student: Student) -> Scores:
        return scores_of(self._store, student)

    def progress(self, student: Student) -> Progress:
        return progress_of(self._store, student, self.standing(student))
