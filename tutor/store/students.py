"""Profiles and their preferences."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from typing import Any
from uuid import uuid4

from sqlalchemy import ColumnElement, Connection, Executable, select, true
from sqlalchemy.dialects.sqlite import insert

from tutor.model.classes import class_key, spellings
from tutor.store.audiences import state_of_class
from tutor.store.database import Database
from tutor.store.facts import latest, state
from tutor.store.identities import ERASED, MERGE, current_id, name_key, settle
from tutor.store.records import CLASS, Student
from tutor.store.schema import preferences, students

_ANYONE = select(
    *students.c["id", "name", "class_name", "surname", "listed", "handed_in", "archived"],
    students.c.pin.is_not(None),
    *students.c["experiment", "private"],
).where(~students.c.erased, students.c.merged_into.is_(None))
_NAMED = _ANYONE.where(students.c.name != "").order_by(
    students.c.name_key, students.c.class_name, students.c.id
)
_ACTIVE = _NAMED.where(~students.c.archived)
_CLASSES = _ANYONE.with_only_columns(students.c.class_name)


class Roll:
    """The students, within one transaction."""

    def __init__(self, connection: Connection, now: datetime) -> None:
        self.connection, self._now = connection, now

    def everyone(self) -> list[Student]:
        """Whom a teacher may see."""
        return _students(self.connection, _NAMED.where(~students.c.private))

    def add(self, **said: object) -> Student:
        self.say(student_id := str(uuid4()), **said)
        return _students(self.connection, _ANYONE.where(students.c.id == student_id))[0]

    def enrol(self, name: str, surname: str, class_name: str | None) -> None:
        self.say(str(uuid4()), name=name, surname=surname, class_name=class_name, listed=True)

    def say(self, student_id: str, **said: object) -> None:
        student_id = current_id(self.connection, student_id)
        state(self.connection, student_id, said, self._now)
        settle(self.connection, [student_id], self._now)

    def merge(self, going: Student, staying: Student) -> None:
        """The one that stays takes the other's class, if it has none."""
        if going.class_name and not staying.class_name:
            self.say(staying.id, class_name=going.class_name)
        self._link(f"{MERGE}{going.id}/{staying.id}")

    def unmerge(self, gone_id: str) -> None:
        for pair, holds in latest(self.connection, CLASS, MERGE).items():
            if holds and pair.startswith(gone_id):
                self._link(f"{MERGE}{pair}", holds=False)

    def were_parted(self, one: Student, other: Student) -> bool:
        return latest(self.connection, CLASS, f"{MERGE}{one.id}/{other.id}").get("") is False

    def erase(self, *student_ids: str) -> None:
        self._link(*(f"{ERASED}{one}" for one in student_ids))

    def _link(self, *names: str, holds: bool = True) -> None:
        state(self.connection, CLASS, dict.fromkeys(names, holds), self._now)
        settle(self.connection, [CLASS], self._now)


class Students:
    def __init__(self, database: Database, *, for_teacher: bool = False) -> None:
        self._database = database
        self._seen = ~students.c.private if for_teacher else true()

    def all(self, *, archived_too: bool = False) -> list[Student]:
        """Those who have a name: a participant in an experiment has none."""
        with self._database.reading() as connection:
            return _students(connection, (_NAMED if archived_too else _ACTIVE).where(self._seen))

    def merged_into(self, student_id: str) -> list[Student]:
        query = select(*_ANYONE.selected_columns).where(
            students.c.merged_into == student_id, students.c.name != ""
        )
        with self._database.reading() as connection:
            return _students(connection, query.order_by(students.c.name_key))

    def count_private(self) -> int:
        with self._database.reading() as connection:
            return len(_students(connection, _NAMED.where(students.c.private)))

    def participants(self, experiment: str) -> list[Student]:
        with self._database.reading() as connection:
            return _students(
                connection, _ANYONE.where(students.c.experiment == experiment).order_by(students.c.id)
            )

    def with_id(self, student_id: str) -> Student | None:
        """An id that has been merged into another still finds the student."""
        with self._database.reading() as connection:
            merged = connection.scalar(select(students.c.merged_into).filter_by(id=student_id))
            found = _students(connection, _ANYONE.where(students.c.id == (merged or student_id), self._seen))
        return found[0] if found else None

    def named(self, name: str) -> list[Student]:
        with self._database.reading() as connection:
            return _named(connection, name, self._seen)

    def named_or_new(self, name: str, now: datetime) -> list[Student]:
        """Everyone of this name, or a new profile. One transaction, so two processes create only one."""
        with self.changing(now) as roll:
            return _named(roll.connection, name, self._seen) or [roll.add(name=name)]

    @contextmanager
    def changing(self, now: datetime) -> Iterator[Roll]:
        with self._database.writing() as connection:
            yield Roll(connection, now)

    def facts(self, subject: str, prefix: str = "") -> dict[str, Any]:
        with self._database.reading() as connection:
            return latest(connection, subject, prefix)

    def say_of_class(self, values: Mapping[str, object], now: datetime) -> None:
        with self._database.writing() as connection:
            state_of_class(connection, values, now)

    def preferences(self, student_id: str) -> dict[str, str]:
        with self._database.reading() as connection:
            query = select(preferences.c.name, preferences.c.value).filter_by(
                student_id=current_id(connection, student_id)
            )
            return {row.name: row.value for row in connection.execute(query)}

    def set_preferences(self, student_id: str, values: Mapping[str, str]) -> None:
        with self._database.writing() as connection:
            student_id = current_id(connection, student_id)
            for name, value in values.items():
                row = insert(preferences).values(student_id=student_id, name=name, value=value)
                connection.execute(
                    row.on_conflict_do_update(index_elements=["student_id", "name"], set_={"value": value})
                )


def _named(connection: Connection, name: str, seen: ColumnElement[bool]) -> list[Student]:
    """Failing the very name, those on the class list who answer to it. The archived come last of all."""
    everyone = _students(connection, _NAMED.where(seen))
    for group in ([one for one in everyone if one.archived is archived] for archived in (False, True)):
        if exact := [one for one in group if name_key(one.name) == name_key(name)]:
            # A hand-in that is still to be matched does not stand in a student's way.
            return [one for one in exact if one.listed or not one.handed_in] or exact
        if alike := [one for one in group if one.listed and one.answers_to(name)]:
            return alike
    return []


def _students(connection: Connection, query: Executable) -> list[Student]:
    """Each class in one spelling, however it was stored, so that `==` tells classmates everywhere else."""
    rows = connection.execute(query).all()
    shown = spellings(connection.scalars(_CLASSES)) if any(row.class_name for row in rows) else {}
    return [
        Student(student_id, name, shown.get(class_key(class_name)), *rest)
        for student_id, name, class_name, *rest in rows
    ]
