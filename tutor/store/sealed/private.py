"""A student's settings and paused work, as they travel. No teacher's database takes them in."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress

from pydantic import TypeAdapter
from sqlalchemy import Connection, delete, func, insert, select

from tutor.store.schema import bookmarks, preferences
from tutor.store.sealed.letters import Private
from tutor.store.sealed.memory import clocks

_BOOKMARK = TypeAdapter(tuple[str, int, str])
_OF_A_BOOKMARK = ("kind", "version", "body")


def as_private(connection: Connection, student_id: str, kind: str, item: str, stream: str | None) -> Private:
    """With no stream it is a copy from elsewhere, and gives way to anything that the student has set."""
    value: str | None
    if kind == "preference":
        value = connection.scalar(select(preferences.c.value).filter_by(student_id=student_id, name=item))
    else:
        row = connection.execute(select(*bookmarks.c[_OF_A_BOOKMARK]).filter_by(owner=item)).first()
        value = json.dumps(tuple(row)) if row else None
    private = Private(name=f"{kind}/{item}", clock=0, value=value)
    if stream:
        private.clock = (connection.scalar(select(func.max(clocks.c.clock))) or 0) + 1
        _set_clock(connection, private, stream)
    return private


def digests_in(values: Iterable[str | None]) -> set[str]:
    """Of the questions that paused work has still to ask."""
    return {digest for value in values for digest in re.findall(r"\b[0-9a-f]{64}\b", value or "")}


def take_private(connection: Connection, student_id: str, values: Iterable[tuple[str, Private]]) -> None:
    """Each comes with its stream, which settles a tie in the same way on every computer."""
    latest = {row.name: (row.clock, row.stream) for row in connection.execute(select(clocks))}
    in_order = sorted(values, key=lambda one: (one[1].clock, one[0]))
    newest = {private.name: (stream, private) for stream, private in in_order}
    for stream, private in sorted(newest.values(), key=lambda one: one[1].clock):
        if (private.clock, stream) <= latest.get(private.name, (-1, "")):
            continue
        _set_clock(connection, private, stream)
        kind, _, item = private.name.partition("/")
        if kind == "preference" and private.value is not None:
            row = {"student_id": student_id, "name": item, "value": private.value}
            connection.execute(insert(preferences).prefix_with("OR REPLACE"), row)
        elif kind == "bookmark":
            connection.execute(delete(bookmarks).filter_by(owner=item))
            with suppress(ValueError):
                row = dict(zip(_OF_A_BOOKMARK, _BOOKMARK.validate_json(private.value or ""), strict=True))  # type: ignore[arg-type]
                connection.execute(insert(bookmarks), {**row, "student_id": student_id, "owner": item})


def _set_clock(connection: Connection, private: Private, stream: str) -> None:
    row = {"name": private.name, "clock": private.clock, "stream": stream}
    connection.execute(insert(clocks).prefix_with("OR REPLACE"), row)
