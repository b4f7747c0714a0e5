"""The readable database of a class, which exists only in memory, and notes what is still to be sealed."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

import sqlalchemy as sa

from tutor.base.errors import TutorError
from tutor.store import schema
from tutor.store.database import Database
from tutor.store.failures import NotArrived
from tutor.store.log import ELSEWHERE

_metadata = sa.MetaData()


def _table(name: str, *columns: str, rest: tuple[str, ...] = ()) -> sa.Table:
    """`columns` make up its key."""
    return sa.Table(
        name,
        _metadata,
        *(sa.Column(one, sa.Integer if one in _NUMBERS else sa.Text, primary_key=True) for one in columns),
        *(sa.Column(one, sa.Integer if one in _NUMBERS else sa.Text) for one in rest),
        sqlite_with_rowid=False,
    )


_NUMBERS = ("number", "signed", "count", "clock")
unsealed = _table("unsealed", "subject", "kind", "item")
# Each record of the vault that has been read. A faulty one has no stream.
opened = _table("opened", "box", "signed", "number", rest=("stream", "count", "subject"))
sealed_questions = _table("sealed_questions", "digest", "number")
delivered = _table("delivered", "box", "fact")  # the teacher's facts that a box already has
owners = _table("owners", "box", rest=("student_id",))  # it outlasts the facts of an erased student
clocks = _table("clocks", "name", rest=("clock", "stream"))  # of each private value
saved_answers = sa.Table(  # to tests, in the order of reading
    "saved_answers",
    _metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    *(sa.Column(one, sa.Text) for one in ("student_id", "paper", "run", "body")),
    sa.Column("number", sa.Integer),
    sa.UniqueConstraint("student_id", "paper", "run", "number"),
)

_AUTHOR = "coalesce(author, student_id)"
_NOTED = [
    ("facts", "INSERT", "new.subject, 'fact', new.id"),
    *(
        (table, "INSERT", "coalesce(new.author, new.student_id), 'work', new.id")
        for table in ("showings", "plays")
    ),
    *(
        (table, "INSERT", f"{_AUTHOR}, 'work', id FROM showings WHERE id = new.showing_id")
        for table in ("attempts", "hints", "skips", "exam_items")
    ),
    *(("preferences", event, "new.student_id, 'preference', new.name") for event in ("INSERT", "UPDATE")),
    ("saved_answers", "INSERT", "new.student_id, 'answers', new.id"),
    ("bookmarks", "INSERT", "new.student_id, 'bookmark', new.owner"),
    ("bookmarks", "DELETE", "old.student_id, 'bookmark', old.owner"),
]
_SET_UP = [
    *(
        f"CREATE TRIGGER note_{table}_{event} AFTER {event} ON {table} BEGIN"
        f" INSERT INTO unsealed SELECT {values} {'AND' if 'WHERE' in values else 'WHERE'} true"
        " ON CONFLICT DO NOTHING; END"
        for table, event, values in _NOTED
    ),
    "CREATE TRIGGER note_owner AFTER INSERT ON facts WHEN new.name LIKE 'key/%' OR new.name LIKE 'card/%'"
    " BEGIN INSERT INTO owners VALUES (substr(new.name, instr(new.name, '/') + 1), new.subject)"
    " ON CONFLICT DO NOTHING; END",
    f"CREATE INDEX unsealed_questions ON questions (digest) WHERE version != {ELSEWHERE}",
]


class MemoryDatabase(Database):
    """One connection, which threads use in turn. A transaction within another is part of it."""

    def __init__(self, path: Path, image: bytearray | None = None) -> None:
        """`path` is only for messages. `image` is what `image()` gave."""
        self.path = path
        # It may raise, and the write is then undone: nothing is here that is not also on the disk.
        self.before_commit: Callable[[sa.Connection], None] = lambda _: None
        self.find_question: Callable[[str], tuple[int, str] | None] = lambda _: None
        self._lock, self._current = RLock(), list[sa.Connection]()
        self._has_written = False
        self._sqlite = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        if image:
            self._sqlite.deserialize(image)
        for pragma in ("foreign_keys = ON", "secure_delete = ON", "temp_store = MEMORY"):
            self._sqlite.execute(f"PRAGMA {pragma}")
        self._engine = sa.create_engine("sqlite://", creator=lambda: self._sqlite, poolclass=sa.StaticPool)
        self._closed = False
        if not image:
            with self._transaction("BEGIN") as connection:
                for metadata in (schema.metadata, _metadata):
                    metadata.create_all(connection, checkfirst=False)
                for statement in _SET_UP:
                    connection.exec_driver_sql(statement)

    def image(self) -> bytes:
        with self._lock:
            return self._sqlite.serialize()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._engine.dispose()
            self._sqlite.close()

    def question_text(self, version: int, body: str) -> tuple[int, str]:
        if found := (version, body) if version != ELSEWHERE else self.find_question(body):
            return found
        raise NotArrived

    def unreadable_question(self) -> TutorError:
        return NotArrived()

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[sa.Connection]:
        with self._lock:
            if self._closed:
                raise TutorError("classes.signed_out")
            writes = opening != ("BEGIN",)
            if self._current:
                self._has_written |= writes
                yield self._current[0]
                return
            with self._engine.begin() as connection:
                connection.exec_driver_sql("BEGIN")
                self._current, self._has_written = [connection], writes
                try:
                    yield connection
                    if self._has_written:
                        self.before_commit(connection)
                finally:
                    self._current = []
