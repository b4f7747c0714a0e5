"""Keeps an assignment or a test with its students, whatever their class comes to be called.

Each names its class. A teacher's other computer may have given that name to another class meanwhile.
So an assignment is stored with the ids of those who were then in the class. A test has its seats.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, select

from tutor.model.classes import class_key, same_class
from tutor.store.facts import latest, state
from tutor.store.records import CLASS
from tutor.store.schema import facts, students
from tutor.store.set_work import ASSIGNMENT, ERASED_TEST, OFFER, PAPER, SEAT, TEST, TEST_QUESTIONS

_AUDIENCE = "audience/"


def state_of_class(connection: Connection, values: Mapping[str, object], now: datetime) -> None:
    """Any assignment among the values gets its audience."""
    audiences: dict[str, object] = {}
    for name, value in values.items():
        if name.startswith(ASSIGNMENT) and isinstance(value, dict) and (its := value.get("class_name")):
            members = [one for one, theirs in _classes(connection).items() if same_class(theirs, its)]
            audiences[name.replace(ASSIGNMENT, _AUDIENCE)] = {"class": its, "students": members}
    state(connection, CLASS, {**values, **audiences}, now)


def addressed(connection: Connection) -> dict[str, str]:
    """The class of each assignment and test that has one, by its id."""
    of_tests = {at: one["assignment"] for at, one in _standing(connection, TEST).items()}
    every = _standing(connection, ASSIGNMENT) | of_tests
    return {at: one["class_name"] for at, one in every.items() if one.get("class_name")}


def readdress(connection: Connection, classes: Mapping[str, str], now: datetime) -> None:
    """By the id of the assignment or test."""
    if not classes:
        return
    assignments, tests = _standing(connection, ASSIGNMENT), _standing(connection, TEST)
    for at, name in classes.items():
        if test := tests.get(at):
            said = {TEST + at: test | {"assignment": test["assignment"] | {"class_name": name}}}
        else:
            said = {ASSIGNMENT + at: assignments[at] | {"class_name": name}}
        state_of_class(connection, said, now)


def erase_work(connection: Connection, ids: Collection[str], now: datetime) -> None:
    """Assignments and tests. A test is also taken from those who sat it and are now in another class."""
    tests = _standing(connection, TEST).keys() & ids
    state(connection, CLASS, {ASSIGNMENT + at: None for at in ids if at not in tests}, now)
    for at in tests:
        state(connection, CLASS, {TEST + at: None, ERASED_TEST + at: True}, now)
        for holder in _seated(connection, at):
            papers = [key for key, one in _standing(connection, PAPER, holder).items() if one["test"] == at]
            kept = [prefix + one for one in papers for prefix in (PAPER, TEST_QUESTIONS)]
            state(connection, holder, dict.fromkeys([SEAT + at, OFFER + at, *kept]), now)


def strayed(connection: Connection, changed: Collection[str]) -> dict[str, str]:
    """The assignments and tests whose students have mostly gone from one `changed` class to another."""
    keys, classes = set(map(class_key, changed)), _classes(connection)
    audiences, found = latest(connection, CLASS, _AUDIENCE), {}
    for at, named in addressed(connection).items():
        audience = audiences.get(at) or {"class": named, "students": _seated(connection, at)}
        if class_key(named) in keys and same_class(audience["class"], named):
            now_in = Counter(classes[one] for one in audience["students"] if one in classes)
            for name, count in now_in.most_common(1):
                if 2 * count > now_in.total() and class_key(name) in keys - {class_key(named)}:
                    found[at] = name
    return found


def _standing(connection: Connection, prefix: str, subject: str = CLASS) -> dict[str, dict[str, Any]]:
    return {at: one for at, one in latest(connection, subject, prefix).items() if one}


def _seated(connection: Connection, test: str) -> list[str]:
    everyone = facts.c.subject.in_(select(students.c.id))  # so that the index is used
    holders = select(facts.c.subject).filter_by(name=SEAT + test).where(everyone)
    return sorted(set(connection.scalars(holders)))


def _classes(connection: Connection) -> dict[str, str]:
    query = select(students.c.id, students.c.class_name).order_by(students.c.id)
    return {one: name for one, name in connection.execute(query.filter_by(merged_into=None)) if name}
