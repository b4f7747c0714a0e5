"""Statements about a student or the class. Any two sets of them can be put together, in any order."""

import json
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection, func, select
from sqlalchemy.dialects.sqlite import insert

from tutor.store.schema import facts


def state(connection: Connection, subject: str, values: Mapping[str, object], now: datetime) -> None:
    """Dated after all that is known of the subject, so that it holds even if this clock is behind."""
    last = connection.scalar(select(func.max(facts.c.at)).filter_by(subject=subject))
    at = max(now, last + timedelta(milliseconds=1)) if last else now
    rows = (
        {"id": str(uuid4()), "subject": subject, "name": name, "value": json.dumps(value), "at": at}
        for name, value in values.items()
    )
    add_facts(connection, rows)


def add_facts(connection: Connection, rows: Iterable[dict[str, Any]]) -> set[str]:
    """Gives the subjects of those that were new."""
    add = insert(facts).on_conflict_do_nothing()
    return {row["subject"] for row in rows if connection.execute(add, row).rowcount}


def latest(connection: Connection, subject: str, prefix: str = "") -> dict[str, Any]:
    """By name, with the prefix taken off."""
    query = select(facts.c.name, facts.c.value).filter_by(subject=subject).order_by(facts.c.at, facts.c.id)
    rows = connection.execute(query.where(facts.c.name.startswith(prefix, autoescape=True)))
    return {name.removeprefix(prefix): json.loads(value) for name, value in rows}
