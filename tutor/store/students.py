"""Profiles and their preferences."""

import unicodedata
from collections.abc import Mapping
from datetime import datetime
from uuid import uuid4

from sqlalchemy import select
from sqlalchemy.dialects.sqlite import insert

from tutor.store.database import Database
from tutor.store.records import Student
from tutor.store.schema import preferences, students

_STUDENTS = select(students.c.id, students.c.name, students.c.class_name).order_by(
    students.c.name_key, students.c.created_at
)


def name_key(name: str) -> str:
    """Equal for names that differ only in case, or in the apostrophe that a keyboard happens to type."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).casefold()).replace("’", "'")


class Students:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Student]:
        with self._database.reading() as connection:
            return [Student(*row) for row in connection.execute(_STUDENTS)]

    def with_id(self, student_id: str) -> Student | None:
        with self._database.reading() as connection:
            row = connection.execute(_STUDENTS.where(students.c.id == student_id)).first()
        return Student(*row) if row else None

    def named_or_new(self, name: str, now: datetime) -> list[Student]:
        """Everyone of this name, or a new profile. One transaction, so two processes create only one."""
        key = name_key(name)
        with self._database.writing() as connection:
            if rows := connection.execute(_STUDENTS.where(students.c.name_key == key)).all():
                return [Student(*row) for row in rows]
            student = Student(str(uuid4()), name)
            connection.execute(
                insert(students).values(id=student.id, name=name, name_key=key, created_at=now)
            )
        return [student]

    def preferences(self, student_id: str) -> dict[str, str]:
        query = select(preferences.c.name, preferences.c.value).where(preferences.c.student_id == student_id)
        with self._database.reading() as connection:
            return {row.name: row.value for row in connection.execute(query)}

    def set_preferences(self, student_id: str, values: Mapping[str, str]) -> None:
        with self._database.writing() as connection:
            for name, value in values.items():
                row = insert(preferences).values(student_id=student_id, name=name, value=value)
                connection.execute(
                    row.on_conflict_do_update(index_elements=["student_id", "name"], set_={"value": value})
                )
