"""What a teacher has read stays as it was read, on any of their computers.

A student can write anything under their own key, such as yesterday's answers made right. So the teacher
notes the order in which records were read, since the first row wins, and which meetings with a question
came too late to be the first.
"""

from collections.abc import Collection, Sequence
from datetime import datetime
from uuid import uuid4

from sqlalchemy import Connection, func, select, update

from tutor.store.database import batches
from tutor.store.facts import latest, state
from tutor.store.outcomes import refresh
from tutor.store.schema import attempts, facts, outcomes, showings, students
from tutor.store.sealed.letters import Letter, Newer, letter_in

_READ, _LATE = "read/", "late/"
Meetings = dict[str, tuple[str, bool]]  # for each showing, its question and whether it is redone


def ranks_of(connection: Connection, student_id: str) -> dict[str, int]:
    """For the identity of each record that a teacher has read."""
    in_order = (one for listed in latest(connection, student_id, _READ).values() for one in listed.split())
    return {one: rank for rank, one in enumerate(dict.fromkeys(in_order))}


def note_read(connection: Connection, student_id: str, identities: Sequence[str], now: datetime) -> None:
    if not connection.scalar(select(students.c.erased).filter_by(id=student_id)):
        state(connection, student_id, {f"{_READ}{uuid4().hex}": " ".join(identities)}, now)


def meetings_of(connection: Connection, student_id: str) -> Meetings:
    holder = select(func.coalesce(students.c.merged_into, students.c.id)).filter_by(id=student_id)
    query = select(*outcomes.c["showing_id", "question_id", "redone"]).filter_by(
        student_id=holder.scalar_subquery()
    )
    return {showing: (question, redone) for showing, question, redone in connection.execute(query)}


def note_late(connection: Connection, student_id: str, before: Meetings, now: datetime) -> None:
    """The new meetings with each question whose first one has just lost its place."""
    after = meetings_of(connection, student_id)
    ousted = {
        question
        for one, (question, redone) in before.items()
        if not redone and after.get(one, ("", False))[1]
    }
    if late := [one for one, (question, _) in after.items() if question in ousted and one not in before]:
        state(connection, student_id, {f"{_LATE}{one}": True for one in late}, now)
        mark_late(connection)


def mark_late(connection: Connection) -> None:
    late = select(func.substr(facts.c.name, len(_LATE) + 1)).where(facts.c.name.startswith(_LATE))
    marked = update(showings).where(showings.c.id.in_(late), showings.c.mode != "redo").values(mode="redo")
    refresh(connection, connection.scalars(marked.returning(showings.c.id)).all())


def contradicts(connection: Connection, letters: Collection[Letter]) -> bool:
    """Whether any of their answers differs from the one that holds, or is on another's showing."""
    said = {
        (one.showing_id, one.number, one.choice, one.correct) for letter in letters for one in letter.attempts
    }
    query = select(*attempts.c["showing_id", "number", "choice", "correct"])
    for some in batches({showing for showing, *_ in said}):
        said.difference_update(map(tuple, connection.execute(query.where(attempts.c.showing_id.in_(some)))))
    claimed = {(one.id, one.student_id) for letter in letters for one in letter.showings}
    authors = select(showings.c.id, func.coalesce(showings.c.author, showings.c.student_id))
    for some in batches({showing for showing, _ in claimed}):
        claimed.difference_update(map(tuple, connection.execute(authors.where(showings.c.id.in_(some)))))
    return bool(said or claimed)


def holds(connection: Connection, plain: bytes) -> bool:
    """Whether a record that has just been read agrees with the database."""
    try:
        return not contradicts(connection, [letter_in(plain)])
    except (ValueError, Newer):
        return False
