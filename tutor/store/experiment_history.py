"""Reads what the participants of an experiment have said and done."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Integer, func, literal_column, select

from tutor.store.database import Database
from tutor.store.facts import latest
from tutor.store.schema import attempts, showings, students


@dataclass(frozen=True)
class Answer:
    """A question that was tried."""

    template: str
    plain: bool
    first_try: bool
    failed_attempts: int
    solved: bool
    milliseconds: int


@dataclass(frozen=True)
class Trace:
    """The two facts are as they arrived, perhaps in a hand-in file, and may hold anything."""

    participation: Any
    questionnaire: Any
    answers: tuple[Answer, ...]  # in the order in which they were shown


def participations(connection: Connection, experiment: str) -> list[Any]:
    return [latest(connection, one).get("participation") for one in _ids(connection, experiment)]


def traces(database: Database, experiment: str) -> list[Trace]:
    """In the order of their random ids, which says nothing of who sat down when."""
    query = (
        select(
            *showings.c["student_id", "template", "plain"],
            func.count().filter((attempts.c.number == 1) & attempts.c.correct),
            func.count().filter(~attempts.c.correct),
            func.count().filter(attempts.c.correct),
            func.sum(attempts.c.milliseconds),
        )
        .join_from(showings, attempts)
        .join(students)
        .where(_takes_part(experiment), showings.c.mode == "experiment")
        .group_by(showings.c.id)
        .order_by(showings.c.shown_at, literal_column("showings.rowid", Integer))
    )
    answers: dict[str, list[Answer]] = defaultdict(list)
    with database.reading() as connection:
        for who, template, plain, first, failed, right, taken in map(tuple, connection.execute(query)):
            answers[who].append(Answer(template, plain, bool(first), failed, bool(right), taken))
        said = {one: latest(connection, one) for one in _ids(connection, experiment)}
    return [
        Trace(facts.get("participation"), facts.get("questionnaire"), tuple(answers[who]))
        for who, facts in sorted(said.items())
    ]


def _ids(connection: Connection, experiment: str) -> list[str]:
    return list(connection.scalars(select(students.c.id).where(_takes_part(experiment))))


def _takes_part(experiment: str) -> ColumnElement[bool]:
    return (students.c.experiment == experiment) & ~students.c.erased & students.c.merged_into.is_(None)
