"""Works the table of students out from the facts: their names, who is whom, and who has been erased."""

import unicodedata
from collections.abc import Collection
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, delete, func, literal, select, update
from sqlalchemy.dialects.sqlite import insert

from tutor.base.errors import TutorError
from tutor.store import schema
from tutor.store.database import batches
from tutor.store.facts import latest
from tutor.store.outcomes import mark_redone
from tutor.store.records import CLASS
from tutor.store.schema import exams, facts, outcomes, questions, showings, students

MERGE = "merge/"  # followed by two ids: the one that goes, and the one that stays
ERASED = "erased/"
OPEN_TO_TEACHER = "open_to_teacher"  # said by the owner of a profile that has a PIN
_EMPTY: dict[str, Any] = {
    "name": "",
    "surname": "",
    "class_name": None,
    "listed": False,
    "handed_in": False,
    "archived": False,
    "pin": None,
    "experiment": None,
}


def name_key(name: str) -> str:
    """Equal for names that differ only in case, or in the apostrophe that a keyboard happens to type."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).casefold()).replace("’", "'")


def settle(connection: Connection, subjects: Collection[str], now: datetime) -> None:
    """After facts about these subjects have been added."""
    for student_id in (subject for subject in subjects if subject != CLASS):
        said = latest(connection, student_id)
        values = {name: said.get(name, empty) for name, empty in _EMPTY.items()}
        values["name_key"] = name_key(values["name"])
        values["private"] = bool(values["pin"]) and not (values["listed"] or said.get(OPEN_TO_TEACHER))
        row = insert(students).values(id=student_id, created_at=now, **values)
        connection.execute(row.on_conflict_do_update(index_elements=["id"], set_=values))
    if CLASS in subjects:
        _settle_links(connection, now)


def ensure(connection: Connection, ids: Collection[str], now: datetime) -> None:
    """A nameless row for anyone whose facts have not arrived yet."""
    for student_id in ids:
        row = insert(students).values(id=student_id, created_at=now, name_key="", **_EMPTY)
        connection.execute(row.on_conflict_do_nothing())


def current_id(connection: Connection, student_id: str) -> str:
    """Another computer may have merged or erased a profile that is in use here."""
    row = connection.execute(
        select(students.c.merged_into, students.c.erased).filter_by(id=student_id)
    ).first()
    if row and row.erased:
        raise TutorError("practice.erased")
    return str(row.merged_into) if row and row.merged_into else student_id


def _settle_links(connection: Connection, now: datetime) -> None:
    erased = set(latest(connection, CLASS, ERASED))
    merges = {tuple(name.split("/")): holds for name, holds in latest(connection, CLASS, MERGE).items()}
    pairs = [pair for pair, holds in merges.items() if holds]
    groups = _groups([*pairs, *((one, one) for one in erased.union(*merges))])
    going = {first for first, _ in pairs}
    known = {row.id: row for row in connection.execute(select(*students.c["id", "merged_into", "erased"]))}
    for group in groups:
        ensure(connection, group - known.keys(), now)
        # The same choice on every computer, even where two teachers merged in opposite directions.
        kept = min(group - going or group)
        for member in sorted(group, key=lambda one: one != kept):
            row, target = known.get(member), None if member == kept else kept
            if group & erased and not (row and row.erased):
                _erase(connection, member)
            elif not group & erased and (row.merged_into if row else None) != target:
                _merge(connection, member, target)


def _groups(pairs: list[tuple[str, ...]]) -> list[frozenset[str]]:
    joined: dict[str, frozenset[str]] = {}
    for pair in pairs:
        group = frozenset(pair).union(*(joined.get(one, ()) for one in pair))
        joined.update(dict.fromkeys(group, group))
    return list(set(joined.values()))


def _merge(connection: Connection, member: str, target: str | None) -> None:
    """With no target, the member has its own work back."""
    before = connection.scalar(select(students.c.merged_into).filter_by(id=member))
    connection.execute(update(students).filter_by(id=member).values(merged_into=target))
    moved = {"student_id": target or member, "author": target and member}
    shown = connection.scalars(select(showings.c.id).where(done_by(showings, member))).all()
    for table in (showings, exams, schema.plays):
        connection.execute(update(table).where(done_by(table, member)).values(moved))
    for some in batches(shown):
        theirs = outcomes.c.student_id == (before or member), outcomes.c.showing_id.in_(some)
        connection.execute(update(outcomes).where(*theirs).values(student_id=target or member))
    for one in filter(None, (before, target or member)):
        mark_redone(connection, one)
    if target:  # the target's own settings stay
        name, value = schema.preferences.c["name", "value"]
        settings = select(literal(target), name, value).where(schema.preferences.c.student_id == member)
        copy = insert(schema.preferences).prefix_with("OR IGNORE")
        connection.execute(copy.from_select(["student_id", "name", "value"], settings))
        connection.execute(update(schema.bookmarks).filter_by(student_id=member).values(student_id=target))


def done_by(table: Table, student_id: str) -> ColumnElement[bool]:
    """Whoever it now counts for."""
    return func.coalesce(table.c.author, table.c.student_id) == student_id


def _erase(connection: Connection, member: str) -> None:
    """Leaves a nameless row, by which an old file is known for what it is."""
    delete_all_about(connection, member)
    nameless = {**_EMPTY, "name_key": "", "private": False, "merged_into": None}
    connection.execute(update(students).filter_by(id=member).values(**nameless, erased=True))


def make_nameless(connection: Connection, member: str) -> None:
    """Keeps only what a first-release class never held: the settings, and an unfinished exam."""
    connection.execute(delete(schema.bookmarks).filter_by(student_id=member, kind="quiz"))
    delete_all_about(connection, member, but=(schema.preferences, schema.bookmarks))
    connection.execute(update(students).filter_by(id=member).values(**_EMPTY, name_key="", private=False))


def delete_all_about(connection: Connection, member: str, but: Collection[Table] = ()) -> None:
    theirs = select(showings.c.id).filter_by(student_id=member)
    digests = connection.scalars(
        select(showings.c.question_digest).filter_by(student_id=member).distinct()
    ).all()
    for table in (schema.attempts, schema.hints, schema.skips, schema.exam_items):
        connection.execute(delete(table).where(table.c.showing_id.in_(theirs)))
    for table in (showings, outcomes, exams, schema.plays, schema.preferences, schema.bookmarks):
        if table not in but:
            connection.execute(delete(table).filter_by(student_id=member))
    connection.execute(delete(facts).filter_by(subject=member))
    in_a_bookmark = (
        select(schema.bookmarks).where(func.instr(schema.bookmarks.c.body, questions.c.digest) > 0).exists()
    )
    shown = select(showings.c.id).where(showings.c.question_digest == questions.c.digest).exists()
    for digest in digests:
        connection.execute(delete(questions).where(questions.c.digest == digest, ~shown, ~in_a_bookmark))
