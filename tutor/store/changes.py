"""Notes what has changed, for synchronisation, and keeps `outcomes` in step with the log."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import Literal, TypeVar

from sqlalchemy import Connection, bindparam, exists, false, func, insert, literal, select

from tutor.store.schema import attempts, changes, hints, outcomes, plays, showings, skips

Kind = Literal["facts", "work"]
HERE = ""  # the source of what was done on this computer, or handed in to it
T = TypeVar("T")

_BATCH = 500  # well within SQLite's limit on parameters
_WANTED = showings.c.id.in_(bindparam("ids", expanding=True))
_first = attempts.alias("first")
_its_attempts = attempts.c.showing_id == showings.c.id
_skipped = exists().where(skips.c.showing_id == showings.c.id)
_hints = select(func.count()).where(hints.c.showing_id == showings.c.id).scalar_subquery()
_OUTCOMES = (
    select(
        *showings.c["student_id", "shown_at", "id", "mode", "template", "topic", "level", "options", "traps"],
        _first.c.choice,
        _first.c.mistake,
        func.coalesce(_first.c.correct & (_first.c.hints == 0), false()),
        select(func.count()).where(_its_attempts, ~attempts.c.correct).scalar_subquery(),
        _hints,
        _skipped,
        select(func.coalesce(func.sum(attempts.c.milliseconds), 0)).where(_its_attempts).scalar_subquery(),
    )
    .outerjoin_from(showings, _first, (_first.c.showing_id == showings.c.id) & (_first.c.number == 1))
    .where(_WANTED, _first.c.id.is_not(None) | _skipped | (_hints > 0))
)
_NOTED = ("source", "kind", "subject", "item")
_REFRESH = insert(outcomes).prefix_with("OR REPLACE").from_select(list(outcomes.c), _OUTCOMES)
NOTE_CHANGE = insert(changes).prefix_with("OR REPLACE")


def work_changed(connection: Connection, showing_ids: Collection[str], source: str = HERE) -> None:
    noted = select(literal(source), literal("work"), showings.c.student_id, showings.c.id).where(_WANTED)
    for ids in batches(showing_ids):
        connection.execute(_REFRESH, {"ids": ids})
        connection.execute(NOTE_CHANGE.from_select(_NOTED, noted), {"ids": ids})


def plays_changed(connection: Connection, row_ids: Collection[str], source: str = HERE) -> None:
    noted = select(literal(source), literal("work"), plays.c.student_id, plays.c.id)
    for ids in batches(row_ids):
        connection.execute(NOTE_CHANGE.from_select(_NOTED, noted.where(plays.c.id.in_(ids))))


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, _BATCH)):
        yield batch
