"""Finished mock exams. Their questions and answers are in the log like any others."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby

from sqlalchemy import insert, select

from tutor.model.exam import Item, Mark, Result, Scoring
from tutor.store.bookmarks import remove_bookmark
from tutor.store.database import Database
from tutor.store.identities import current_id
from tutor.store.log import insert_attempt, insert_showing, insert_skip
from tutor.store.outcomes import refresh
from tutor.store.records import Attempt, Showing
from tutor.store.schema import attempts, exam_items, exams, showings


class Exams:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self,
        name: str,
        scoring: Scoring,
        now: datetime,
        items: Sequence[tuple[Showing, Attempt | None, Mark]],
    ) -> None:
        """All or nothing, and only once, even from two windows."""
        exam_id, student_id = items[0][0].quiz_id, items[0][0].student_id
        with self._database.writing() as connection:
            remove_bookmark(connection, exam_id)
            if connection.scalar(select(exams.c.id).filter_by(id=exam_id)):
                return
            connection.execute(
                insert(exams).values(
                    id=exam_id,
                    student_id=current_id(connection, student_id),
                    name=name,
                    finished_at=now,
                    right_points=scoring.right,
                    penalty=scoring.penalty,
                )
            )
            for number, (showing, attempt, mark) in enumerate(items, 1):
                insert_showing(connection, showing)
                if attempt:
                    insert_attempt(connection, attempt)
                elif mark.milliseconds:  # one that was never reached says nothing about the student
                    insert_skip(connection, showing.id, now)
                item = {"exam_id": exam_id, "number": number, "showing_id": showing.id}
                connection.execute(
                    insert(exam_items).values(**item, milliseconds=mark.milliseconds, guessed=mark.guessed)
                )
            refresh(connection, [showing.id for showing, _, _ in items])

    def results(self, student_id: str) -> list[Result]:
        """The oldest first."""
        query = (
            select(
                *exams.c["id", "name", "finished_at", "right_points", "penalty"],
                *(exam_items.c.showing_id, showings.c.topic, attempts.c.correct),
                *exam_items.c["guessed", "milliseconds"],
            )
            .select_from(exams.join(exam_items).join(showings).outerjoin(attempts))
            .where(exams.c.student_id == student_id)
            .order_by(exams.c.finished_at, exams.c.id, exam_items.c.number)
        )
        with self._database.reading() as connection:
            return [
                Result(
                    exam_id,
                    name,
                    finished_at,
                    tuple(
                        Item(row.showing_id, row.topic, row.correct, row.guessed, row.milliseconds)
                        for row in rows
                    ),
                    Scoring(*scoring),
                )
                for (exam_id, name, finished_at, *scoring), rows in groupby(
                    connection.execute(query), lambda row: row[:5]
                )
            ]
