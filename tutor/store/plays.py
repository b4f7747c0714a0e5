"""Plays of the rule games. Each check or hint adds the score so far, and a play's last row is its result."""

from collections.abc import Collection, Iterator
from dataclasses import asdict
from typing import Any
from uuid import uuid4

from sqlalchemy import insert, select

from tutor.store.bookmarks import put_bookmark, remove_bookmark
from tutor.store.database import Database, batches
from tutor.store.identities import current_id
from tutor.store.records import PlayScore
from tutor.store.schema import plays


class Plays:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, score: PlayScore, bookmark: dict[str, Any] | None = None) -> None:
        """With no bookmark, there is nothing left to resume."""
        row_id = str(uuid4())
        with self._database.writing() as connection:
            student_id = current_id(connection, score.student_id)
            connection.execute(insert(plays).values(asdict(score) | {"id": row_id, "student_id": student_id}))
            if bookmark:
                put_bookmark(connection, student_id, "game", score.play_id, bookmark)
            else:
                remove_bookmark(connection, score.play_id)

    def results(self, student_ids: Collection[str]) -> Iterator[PlayScore]:
        """Each student's come together, the oldest first."""
        later = plays.alias("later")
        outdated = select(later).where(later.c.play_id == plays.c.play_id, later.c.number > plays.c.number)
        query = (
            select(*(column for column in plays.c if column.name not in ("id", "author")))
            .where(~outdated.exists())
            .order_by(plays.c.student_id, plays.c.played_at)
        )
        for some in batches(student_ids):
            with self._database.reading() as connection:
                rows = connection.execute(query.where(plays.c.student_id.in_(some))).mappings().all()
            yield from (PlayScore(**row) for row in rows)
