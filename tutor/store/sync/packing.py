"""From a database into rows that can travel, and back."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, select, union_all

from tutor.base.errors import FaultyInput
from tutor.base.messages import LANGUAGES
from tutor.store import question_json, schema
from tutor.store.database import Database, batches
from tutor.store.facts import add_facts
from tutor.store.failures import NotArrived
from tutor.store.identities import done_by, ensure, settle
from tutor.store.log import ELSEWHERE, PUT_QUESTION
from tutor.store.outcomes import refresh
from tutor.store.schema import exams, plays, questions, showings, students
from tutor.store.sync.filling import fill
from tutor.store.sync.parcel import Body, Parcel, Rows

_OF_A_SHOWING = (schema.attempts, schema.hints, schema.skips, schema.exam_items)


def rows_of(
    connection: Connection,
    fact_ids: Collection[str] = (),
    work_ids: Collection[str] = (),  # of showings, and of rows of `plays`
    *,
    by_author: bool = False,  # as before any merge
) -> Rows:
    def rows(table: Table, column: ColumnElement[str], ids: Iterable[str]) -> list[dict[str, Any]]:
        found = (
            connection.execute(select(table).where(column.in_(some))) for some in batches(sorted(set(ids)))
        )
        return [
            {**row, "student_id": row["author"]} if by_author and row.get("author") else dict(row)
            for result in found
            for row in result.mappings()
        ]

    tables = {table.name: rows(table, table.c.showing_id, work_ids) for table in _OF_A_SHOWING}
    return Rows.model_validate(
        {
            "facts": rows(schema.facts, schema.facts.c.id, fact_ids),
            "showings": rows(showings, showings.c.id, work_ids),
            "exams": rows(exams, exams.c.id, (row["exam_id"] for row in tables["exam_items"])),
            "plays": rows(plays, plays.c.id, work_ids),
            **tables,
        }
    )


def bodies_of(connection: Connection, database: Database, digests: Iterable[str]) -> list[Body]:
    """Less any that has not arrived."""
    found = []
    for some in batches(sorted(set(digests))):
        for digest, *stored in connection.execute(
            select(questions).where(questions.c.digest.in_(some))
        ).all():
            with suppress(NotArrived):
                version, body = database.question_text(*stored)
                found.append(Body.model_construct(digest=digest, version=version, body=body))
    return found


def work_of(connection: Connection, student_id: str, *, by_author: bool = False) -> list[str]:
    theirs = (
        select(table.c.id).where(
            done_by(table, student_id) if by_author else table.c.student_id == student_id
        )
        for table in (showings, plays)
    )
    return list(connection.scalars(union_all(*theirs)))


def answers_of(connection: Connection, student_id: str) -> list[str]:
    """The ids of their attempts, and of the checks of their games."""
    tried = select(schema.attempts.c.id).join(showings).where(showings.c.student_id == student_id)
    return list(connection.scalars(union_all(tried, select(plays.c.id).filter_by(student_id=student_id))))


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


def unpack(
    connection: Connection, rows: Rows, bodies: Iterable[Body], now: datetime, *, unverified: bool = False
) -> int:
    """A set union, less whatever belongs to an erased student. Counts the new attempts and checks.

    What is here already is never changed, and nothing is added to another student's showing or exam.
    """
    erased = set(connection.scalars(select(students.c.id).where(students.c.erased)))
    said = (vars(fact) for fact in rows.facts if fact.subject not in erased)
    settle(connection, sorted(add_facts(connection, said), key=len, reverse=True), now)
    authors = rows.authors
    ensure(connection, authors, now)
    found = connection.execute(
        select(students.c.id, students.c.merged_into).where(students.c.id.in_(authors), ~students.c.erased)
    )
    owners = {
        author: {"student_id": merged or author, "author": merged and author} for author, merged in found
    }

    def own(table: Table, values: list[dict[str, Any]]) -> set[str]:
        claimed = {(row["id"], row["student_id"]) for row in values}
        query = select(table.c.id, table.c.student_id)
        stored = (connection.execute(query.where(table.c.id.in_(ids))) for ids in batches(dict(claimed)))
        return {row.id for result in stored for row in result if (row.id, row.student_id) in claimed}

    shown, sat, played = (
        [vars(one) | owners[one.student_id] for one in some if one.student_id in owners]
        for some in (rows.showings, rows.exams, rows.plays)
    )
    if texts := [vars(one) for one in bodies if owners]:
        connection.execute(PUT_QUESTION, texts)
    digests = {row["question_digest"] for row in shown}
    fill(connection, questions, ({"digest": one, "version": ELSEWHERE, "body": one} for one in digests))
    fill(connection, showings, (row | {"unverified": True} for row in shown) if unverified else shown)
    fill(connection, exams, sat)
    ids, exam_ids = own(showings, shown), own(exams, sat)
    added = {
        table.name: fill(
            connection, table, (vars(one) for one in getattr(rows, table.name) if one.showing_id in ids)
        )
        for table in (schema.attempts, schema.hints, schema.skips)
    }
    items = (one for one in rows.exam_items if one.showing_id in ids and one.exam_id in exam_ids)
    fill(connection, schema.exam_items, map(vars, items))
    if any(added.values()):
        refresh(connection, ids)
    return added["attempts"] + fill(connection, plays, played)
