"""Copies a student's facts, work, settings and paused work from one database to another."""

from collections.abc import Callable, Collection
from datetime import datetime

from sqlalchemy import insert, select

from tutor.store.database import Database, batches
from tutor.store.identities import ensure
from tutor.store.log import PUT_QUESTION
from tutor.store.schema import bookmarks, facts, preferences, students
from tutor.store.sealed.private import digests_in
from tutor.store.sync.packing import bodies_of, rows_of, unpack, work_of


def copy_facts(
    source: Database,
    target: Database,
    subjects: Collection[str],
    wanted: Callable[[str], bool],
    now: datetime,
) -> None:
    with source.reading() as connection:
        said = connection.execute(select(*facts.c["id", "subject", "name"]))
        rows = rows_of(
            connection, [id_ for id_, subject, name in said if subject in subjects and wanted(name)]
        )
    with target.writing() as connection:
        unpack(connection, rows, (), now)


def copy_work(
    source: Database, student_id: str, target: Database, owner: str, now: datetime, *, unverified: bool
) -> int:
    """It becomes the owner's. Gives the number of new attempts."""
    added = 0
    with source.reading() as reading:
        for some in batches(work_of(reading, student_id)):
            rows = rows_of(reading, work_ids=some)
            for one in (*rows.showings, *rows.exams, *rows.plays):
                one.student_id = owner  # type: ignore[attr-defined]
            bodies = bodies_of(reading, source, (one.question_digest for one in rows.showings))
            with target.writing() as writing:
                added += unpack(writing, rows, bodies, now, unverified=unverified)
        own = {
            table: [{**row, "student_id": owner} for row in reading.execute(query).mappings()]
            for table in (preferences, bookmarks)
            for query in [
                select(*(one for one in table.c if one.name != "number")).filter_by(student_id=student_id)
            ]
        }
        bodies = bodies_of(reading, source, digests_in(row["body"] for row in own[bookmarks]))
    with target.writing() as writing:
        ensure(writing, [owner], now)
        if writing.scalar(select(students.c.erased).filter_by(id=owner)):
            return added
        for body in bodies:
            writing.execute(PUT_QUESTION, vars(body))
        for table, values in own.items():
            if values:
                writing.execute(insert(table).prefix_with("OR IGNORE"), values)
    return added
