"""Keeps an assignment with the students that it was set for, whatever their class comes to be called.

An assignment names its class. A teacher's other computer may have given that name to another class meanwhile,
so each one is stored with the ids of those who were in the class as its own computer knew it.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, select

from tutor.model.classes import class_key, same_class
from tutor.store.facts import latest, state
from tutor.store.records import CLASS
from tutor.store.schema import students

_ASSIGNMENT, _AUDIENCE = "assignment/", "audience/"


def state_of_class(connection: Connection, values: Mapping[str, object], now: datetime) -> None:
    """Any assignment among the values gets its audience."""
    audiences: dict[str, object] = {}
    for name, value in values.items():
        if name.startswith(_ASSIGNMENT) and isinstance(value, dict) and (its := value.get("class_name")):
            members = [one for one, theirs in _classes(connection).items() if same_class(theirs, its)]
            audiences[name.replace(_ASSIGNMENT, _AUDIENCE)] = {"class": its, "students": members}
    state(connection, CLASS, {**values, **audiences}, now)


def addressed(connection: Connection) -> dict[str, str]:
    """The class of each assignment that has one, by its id."""
    return {at: one["class_name"] for at, one in _assignments(connection).items() if one.get("class_name")}


def readdress(connection: Connection, classes: Mapping[str, str | None], now: datetime) -> None:
    """By the assignment's id. None withdraws it."""
    stored = _assignments(connection) if classes else {}
    for at, name in classes.items():
        state_of_class(connection, {f"{_ASSIGNMENT}{at}": name and {**stored[at], "class_name": name}}, now)


def strayed(connection: Connection, changed: Collection[str]) -> dict[str, str]:
    """The assignments whose students have mostly gone from one of the `changed` classes to another."""
    keys, classes = set(map(class_key, changed)), _classes(connection)
    audiences, found = latest(connection, CLASS, _AUDIENCE), {}
    for at, named in addressed(connection).items():
        audience = audiences.get(at)
        if class_key(named) in keys and audience and same_class(audience["class"], named):
            now_in = Counter(classes[one] for one in audience["students"] if one in classes)
            for name, count in now_in.most_common(1):
                if 2 * count > now_in.total() and class_key(name) in keys - {class_key(named)}:
                    found[at] = name
    return found


def _assignments(connection: Connection) -> dict[str, dict[str, Any]]:
    return {at: one for at, one in latest(connection, CLASS, _ASSIGNMENT).items() if one}


def _classes(connection: Connection) -> dict[str, str]:
    query = select(students.c.id, students.c.class_name).order_by(students.c.id)
    return {one: name for one, name in connection.execute(query.filter_by(merged_into=None)) if name}
