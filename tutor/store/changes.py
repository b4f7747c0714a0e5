"""Notes what has changed, for synchronisation."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import Literal, TypeVar

from sqlalchemy import Connection, bindparam, insert, literal, select

from tutor.store.outcomes import refresh
from tutor.store.schema import changes, plays, showings

Kind = Literal["facts", "work"]
HERE = ""  # the source of what was done on this computer, or handed in to it
T = TypeVar("T")

_BATCH = 500  # well within SQLite's limit on parameters
_WANTED = showings.c.id.in_(bindparam("ids", expanding=True))
_NOTED = ("source", "kind", "subject", "item")
NOTE_CHANGE = insert(changes).prefix_with("OR REPLACE")


def work_changed(connection: Connection, showing_ids: Collection[str], source: str = HERE) -> None:
    noted = select(literal(source), literal("work"), showings.c.student_id, showings.c.id).where(_WANTED)
    for ids in batches(showing_ids):
        refresh(connection, ids)
        connection.execute(NOTE_CHANGE.from_select(_NOTED, noted), {"ids": ids})


def plays_changed(connection: Connection, row_ids: Collection[str], source: str = HERE) -> None:
    noted = select(literal(source), literal("work"), plays.c.student_id, plays.c.id)
    for ids in batches(row_ids):
        connection.execute(NOTE_CHANGE.from_select(_NOTED, noted.where(plays.c.id.in_(ids))))


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, _BATCH)):
        yield batch
