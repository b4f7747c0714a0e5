"""Students' answers to tests. They are not in the log, since only the teacher can mark them."""

from collections.abc import Collection, Iterable

from sqlalchemy import ColumnElement, Connection, select

from tutor.base.entry import adapter_for, from_json
from tutor.model.class_tests import SavedAnswers
from tutor.store.database import Database
from tutor.store.sealed.memory import saved_answers
from tutor.store.sync.filling import fill


def add_answers(connection: Connection, student_id: str, states: Iterable[SavedAnswers]) -> int:
    """The first to claim a number keeps it."""
    rows = (
        {"student_id": student_id, "paper": one.paper, "run": one.run, "number": one.number}
        | {"body": adapter_for(SavedAnswers).dump_json(one).decode()}
        for one in states
    )
    return fill(connection, saved_answers, rows)


def save_answers(database: Database, student_id: str, saved: SavedAnswers) -> None:
    with database.writing() as connection:
        add_answers(connection, student_id, [saved])


def answers_on(database: Database, student_id: str, paper: str) -> list[SavedAnswers]:
    with database.reading() as connection:
        return _where(connection, saved_answers.c.student_id == student_id, saved_answers.c.paper == paper)


def answers_numbered(connection: Connection, ids: Collection[str]) -> list[SavedAnswers]:
    return _where(connection, saved_answers.c.id.in_(list(map(int, ids)))) if ids else []


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[SavedAnswers]:
    query = select(saved_answers.c.body).where(*conditions).order_by(saved_answers.c.id)
    return [from_json(SavedAnswers, body) for body in connection.scalars(query)]
