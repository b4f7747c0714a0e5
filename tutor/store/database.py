"""Connections and transactions on one SQLite file."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import islice
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, NullPool, create_engine

from tutor.base.errors import TutorError
from tutor.store.failures import StoreError, explained

BUSY_SECONDS = 30.0
_BATCH = 500  # well within SQLite's limit on parameters
T = TypeVar("T")


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, _BATCH)):
        yield batch


class Database:
    """Each transaction opens the file anew: nothing is held between answers, and any thread may call."""

    def __init__(self, path: Path, busy_seconds: float = BUSY_SECONDS) -> None:
        self.path = path
        self._busy_seconds = busy_seconds
        self._engine = create_engine("sqlite://", creator=self.connect, poolclass=NullPool)

    def connect(self) -> sqlite3.Connection:
        # The journal stays SQLite's default, a rollback journal: WAL is unsafe on network shares.
        connection = sqlite3.connect(self.path, timeout=self._busy_seconds, isolation_level=None)
        try:
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute("PRAGMA secure_delete = ON")  # or an erased name would stay in a free page
            # FULL, plus a sync of the folder: deleting the journal is the commit, and must last too.
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute("PRAGMA fullfsync = ON")  # without it, macOS does not reach the disk
        except BaseException:
            connection.close()
            raise
        return connection

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN")

    def writing(self, *, foreign_keys: bool = True) -> AbstractContextManager[Connection]:
        """Takes the write lock first: SQLite does not wait for it on behalf of one who has begun to read."""
        if foreign_keys:
            return self._transaction("BEGIN IMMEDIATE")
        return self._transaction("PRAGMA foreign_keys = OFF", "BEGIN IMMEDIATE")

    def question_text(self, version: int, body: str) -> tuple[int, str]:
        """Of a row of `questions`. A class keeps them outside its database."""
        return version, body

    def unreadable_question(self) -> TutorError:
        return StoreError("store.damaged", self.path)

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[Connection]:
        with explained(self.path), self._engine.begin() as connection:
            for statement in opening:
                connection.exec_driver_sql(statement)
            yield connection
