"""Where each student left off. Not part of the log: a bookmark is overwritten, and stays on its computer."""

import json
from typing import Any, Literal

from sqlalchemy import Connection, delete, select
from sqlalchemy.dialects.sqlite import insert

from tutor.store.database import Database
from tutor.store.identities import current_id
from tutor.store.schema import bookmarks

Kind = Literal["quiz", "exam"]
VERSION = 1


class Bookmarks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, student_id: str, kind: Kind) -> dict[str, Any] | None:
        query = select(bookmarks.c.body).filter_by(student_id=student_id, kind=kind, version=VERSION)
        with self._database.reading() as connection:
            body = connection.scalar(query)
        return None if body is None else dict(json.loads(body))

    def put(self, student_id: str, kind: Kind, owner: str, body: dict[str, Any]) -> None:
        with self._database.writing() as connection:
            put_bookmark(connection, student_id, kind, owner, body)

    def remove(self, owner: str) -> None:
        with self._database.writing() as connection:
            remove_bookmark(connection, owner)


def put_bookmark(
    connection: Connection, student_id: str, kind: Kind, owner: str, body: dict[str, Any]
) -> None:
    content = {"owner": owner, "version": VERSION, "body": json.dumps(body)}
    row = insert(bookmarks).values(student_id=current_id(connection, student_id), kind=kind, **content)
    connection.execute(row.on_conflict_do_update(index_elements=["student_id", "kind"], set_=content))


def remove_bookmark(connection: Connection, owner: str) -> None:
    """By its quiz or exam, since another window may have put a newer one in its place."""
    connection.execute(delete(bookmarks).where(bookmarks.c.owner == owner))
