"""Adds many rows at once, leaving alone those that are there."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime

from sqlalchemy import Connection, Table


def fill(connection: Connection, table: Table, rows: Iterable[Mapping[str, object]]) -> int:
    """Gives how many were new. Straight to the driver, since SQLAlchemy's binding doubles the time."""
    if not (all_ := list(rows)):
        return 0
    names = [table.c[name].name for name in all_[0]]
    statement = f"INSERT INTO {table.name} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})"
    values = [tuple([_as_stored(row[name]) for name in names]) for row in all_]
    return connection.exec_driver_sql(f"{statement} ON CONFLICT DO NOTHING", values).rowcount


def _as_stored(value: object) -> object:
    """As `schema.UtcTime` writes a time."""
    if isinstance(value, datetime):
        return value.astimezone(UTC).replace(tzinfo=None).isoformat(" ", "microseconds")
    return value
