"""One student's work in a readable file: who they are, and nothing of their settings or their PIN."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any
from uuid import UUID, uuid5

from sqlalchemy import Connection, Row, select

from tutor.base.errors import FaultyInput, TutorError
from tutor.base.system_errors import system_reason
from tutor.store.database import Database
from tutor.store.facts import latest
from tutor.store.identities import current_id
from tutor.store.matching import merge_the_obvious
from tutor.store.schema import facts, students
from tutor.store.students import Roll
from tutor.store.sync.packing import answers_of, bodies_of, check_questions, rows_of, unpack, work_of
from tutor.store.sync.parcel import Parcel
from tutor.store.sync.parcel_file import MAX_BYTES, packed, too_large, unpacked

_CARRIED = ("name", "surname", "class_name", "experiment", "participation", "questionnaire")


@dataclass(frozen=True)
class Receipt:
    student_id: str
    new_attempts: int
    verified: bool = False
    from_a_page: bool = False


def hand_in_of(database: Database, student_id: str) -> bytes:
    with database.reading() as connection:
        said = select(facts.c.id).filter_by(subject=student_id).where(facts.c.name.in_(_CARRIED))
        rows = rows_of(connection, connection.scalars(said).all(), work_of(connection, student_id))
        bodies = bodies_of(connection, database, (one.question_digest for one in rows.showings))
    return packed(Parcel(**vars(rows), student=student_id, questions=bodies))


def read_hand_in(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise too_large()
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError as problem:
        raise TutorError("common.file_missing", path=path) from problem
    except OSError as problem:
        raise TutorError("common.file_unreadable", path=path, reason=system_reason(problem)) from problem


def take_in(database: Database, data: bytes, now: datetime, *, in_a_class: bool) -> Receipt:
    """All of the file or none of it. Nothing proves whose it is, so its work is marked as unverified."""
    parcel = unpacked(data)
    about = {fact.subject for fact in parcel.facts} | parcel.authors
    names = {fact.name for fact in parcel.facts}
    if not parcel.student or about != {parcel.student} or not names <= set(_CARRIED):
        raise FaultyInput("sharing.parcel.foreign")
    if len(names & {"name", "experiment"}) != 1:
        raise FaultyInput("sharing.parcel.foreign")
    check_questions(parcel)
    with database.writing() as connection:
        receipt = file_under(Roll(connection, now), parcel, parcel.student, now, in_a_class=in_a_class)
        if not in_a_class:
            merge_the_obvious(Roll(connection, now))
        return receipt


def file_under(roll: Roll, parcel: Parcel, claimed: str, now: datetime, *, in_a_class: bool) -> Receipt:
    connection = roll.connection
    theirs, is_a_run = _known(connection, claimed), any(one.name == "experiment" for one in parcel.facts)
    if theirs and (theirs.name or theirs.experiment) and bool(theirs.experiment) != is_a_run:
        raise FaultyInput("sharing.parcel.foreign")
    student_id = claimed
    if theirs and not theirs.experiment and _is_guarded(theirs, in_a_class=in_a_class):
        answers = [*(one.id for one in parcel.attempts), *(one.id for one in parcel.plays)]
        if holds_all(connection, claimed, answers):
            return Receipt(claimed, 0)
        student_id = stand_in_for(connection, claimed, in_a_class=in_a_class)
        parcel = _as_of(parcel, student_id)
    row = _known(connection, student_id)
    is_new = not (row and (row.name or row.experiment or row.merged_into))
    if row and not is_new and (in_a_class or row.experiment or row.listed or not row.handed_in):
        # A file renames no student of the class, and unsays nothing of a run.
        unsaid = set(_CARRIED) - latest(connection, student_id).keys() if row.experiment else ()
        parcel = parcel.model_copy(update={"facts": [one for one in parcel.facts if one.name in unsaid]})
    added = unpack(connection, parcel, parcel.questions, now, unverified=True)
    if is_new:
        roll.say(student_id, handed_in=True)
    return Receipt(student_id, added)


def holds_all(connection: Connection, student_id: str, answers: Iterable[str]) -> bool:
    return set(answers_of(connection, current_id(connection, student_id))).issuperset(answers)


def stand_in_for(connection: Connection, claimed: str, *, in_a_class: bool) -> str:
    """Work that claims a guarded profile gets one of its own, which only the teacher can merge into it."""
    while (row := _known(connection, claimed)) and _is_guarded(row, in_a_class=in_a_class):
        claimed = str(uuid5(UUID(claimed), "hand-in"))
    return claimed


def _known(connection: Connection, student_id: str) -> Row[Any] | None:
    row = connection.execute(select(students).filter_by(id=student_id)).first()
    if row and row.erased:
        raise FaultyInput("sharing.parcel.erased")
    return row


def _is_guarded(row: Row[Any], *, in_a_class: bool) -> bool:
    if in_a_class:
        return bool(row.experiment or row.merged_into or row.listed or not row.handed_in)
    return bool(row.pin and not row.handed_in)


def _as_of(parcel: Parcel, student_id: str) -> Parcel:
    work = {
        name: [one.model_copy(update={"student_id": student_id}) for one in getattr(parcel, name)]
        for name in ("showings", "exams", "plays")
    }
    said = [
        one.model_copy(update={"subject": student_id, "id": str(uuid5(UUID(one.id), student_id))})
        for one in parcel.facts
    ]
    return parcel.model_copy(update={**work, "facts": said})
