"""Where each student left off. Not part of the log: a bookmark is overwritten, and stays on its computer."""

import json
from typing import Any, Literal

from sqlalchemy import Connection, delete, insert, select

from tutor.store.database import Database
from tutor.store.identities import current_id
from tutor.store.schema import bookmarks

Kind = Literal["quiz", "exam", "lesson", "game"]
VERSION = 1


class Bookmarks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, student_id: str, kind: Kind) -> list[dict[str, Any]]:
        """The one that was saved last comes first."""
        query = select(bookmarks.c.body).filter_by(student_id=student_id, kind=kind, version=VERSION)
        with self._database.reading() as connection:
            return list(map(json.loads, connection.scalars(query.order_by(bookmarks.c.number.desc()))))

    def owners(self, student_id: str) -> list[str]:
        """Of every kind. The one that was saved last comes first."""
        query = select(bookmarks.c.owner).filter_by(student_id=student_id, version=VERSION)
        with self._database.reading() as connection:
            return list(connection.scalars(query.order_by(bookmarks.c.number.desc())))

    def put(self, student_id: str, kind: Kind, owner: str, body: dict[str, Any]) -> None:
        with self._database.writing() as connection:
            put_bookmark(connection, student_id, kind, owner, body)

    def remove(self, owner: str) -> None:
        with self._database.writing() as connection:
            remove_bookmark(connection, owner)


def put_bookmark(
    connection: Connection, student_id: str, kind: Kind, owner: str, body: dict[str, Any]
) -> None:
    row = insert(bookmarks).prefix_with("OR REPLACE").values(kind=kind, owner=owner, version=VERSION)
    connection.execute(row.values(student_id=current_id(connection, student_id), body=json.dumps(body)))


def remove_bookmark(connection: Connection, owner: str) -> None:
    connection.execute(delete(bookmarks).where(bookmarks.c.owner == owner))
