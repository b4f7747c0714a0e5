"""From the database into a parcel, and back."""

from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, select
from sqlalchemy.dialects.sqlite import insert

from tutor.base.errors import FaultyInput
from tutor.base.messages import LANGUAGES
from tutor.store import question_json, schema
from tutor.store.changes import batches, plays_changed, work_changed
from tutor.store.facts import add_facts
from tutor.store.identities import ensure, settle
from tutor.store.schema import exams, plays, questions, showings, students
from tutor.store.sync.parcel import Parcel

_OF_A_SHOWING = (schema.attempts, schema.hints, schema.skips, schema.exam_items)


def pack(
    connection: Connection,
    fact_ids: Collection[str] = (),
    work_ids: Collection[str] = (),  # of showings, and of rows of `plays`
    student: str | None = None,
) -> Parcel:
    def rows(table: Table, column: ColumnElement[str], ids: Iterable[str]) -> list[dict[str, Any]]:
        found = (
            connection.execute(select(table).where(column.in_(some))) for some in batches(sorted(set(ids)))
        )
        return [dict(row) for result in found for row in result.mappings()]

    tables = {table.name: rows(table, table.c.showing_id, work_ids) for table in _OF_A_SHOWING}
    shown = rows(showings, showings.c.id, work_ids)
    return Parcel.model_validate(
        {
            "student": student,
            "facts": rows(schema.facts, schema.facts.c.id, fact_ids),
            "questions": rows(questions, questions.c.digest, (row["question_digest"] for row in shown)),
            "showings": shown,
            "exams": rows(exams, exams.c.id, (row["exam_id"] for row in tables["exam_items"])),
            "plays": rows(plays, plays.c.id, work_ids),
            **tables,
        }
    )


def check_questions(parcel: Parcel) -> None:
    """Apart from `unpack`, so that the database is not kept locked for it."""
    sizes = {}
    for one in parcel.questions:
        try:
            question = question_json.decode(one.version, one.body)
        except ValueError as problem:
            raise FaultyInput(
                "sharing.parcel.newer" if one.version > question_json.VERSION else "sharing.parcel.damaged"
            ) from problem
        if question.lang in LANGUAGES and sum(option.correct for option in question.options) == 1:
            sizes[one.digest] = (len(question.options), question.topic)
    if any(sizes.get(one.question_digest) != (one.options, one.topic) for one in parcel.showings):
        raise FaultyInput("sharing.parcel.damaged")


def unpack(connection: Connection, parcel: Parcel, source: str, now: datetime) -> int:
    """A set union, less whatever belongs to an erased student. Counts the new attempts and checks."""
    erased = set(connection.scalars(select(students.c.id).where(students.c.erased)))
    said = (fact.model_dump() for fact in parcel.facts if fact.subject not in erased)
    settle(connection, sorted(add_facts(connection, said, source), key=len, reverse=True), now)
    authors = parcel.authors
    ensure(connection, authors, now)
    found = connection.execute(
        select(students.c.id, students.c.merged_into).where(students.c.id.in_(authors), ~students.c.erased)
    )
    owners = {author: merged or author for author, merged in found}

    def fill(table: Table, rows: list[dict[str, Any]]) -> int:
        return connection.execute(insert(table).on_conflict_do_nothing(), rows).rowcount if rows else 0

    shown, sat, played = (
        [
            {**one.model_dump(), "student_id": owners[one.student_id]}
            for one in some
            if one.student_id in owners
        ]
        for some in (parcel.showings, parcel.exams, parcel.plays)
    )
    ids, digests = {row["id"] for row in shown}, {row["question_digest"] for row in shown}
    fill(questions, [one.model_dump() for one in parcel.questions if one.digest in digests])
    added = {"showings": fill(showings, shown), "exams": fill(exams, sat)}
    for table in _OF_A_SHOWING:
        added[table.name] = fill(
            table, [one.model_dump() for one in getattr(parcel, table.name) if one.showing_id in ids]
        )
    if any(added.values()):
        work_changed(connection, ids, source)
    if checks := fill(plays, played):
        plays_changed(connection, [row["id"] for row in played], source)
    return added["attempts"] + checks
