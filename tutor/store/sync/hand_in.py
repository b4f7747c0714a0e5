"""One student's work in a readable file: who they are, and nothing of their settings or their PIN."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any
from uuid import UUID, uuid5

from sqlalchemy import Row, select

from tutor.base.errors import FaultyInput, TutorError
from tutor.store.database import Database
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
        raise TutorError("common.file_unreadable", path=path, reason=problem.strerror) from problem


def take_in(database: Database, data: bytes, now: datetime, *, in_a_class: bool) -> Receipt:
    """All of the file or none of it. Nothing proves whose it is, so its work is marked as unverified."""
    parcel = unpacked(data)
    about = {fact.subject for fact in parcel.facts} | parcel.authors
    names = {fact.name for fact in parcel.facts}
    if not parcel.student or about != {parcel.student} or not names <= set(_CARRIED):
        raise FaultyInput("sharing.parcel.foreign")
    if not names & {"name", "experiment"}:
        raise FaultyInput("sharing.parcel.foreign")
    check_questions(parcel)
    with database.writing() as connection:
        receipt = file_under(Roll(connection, now), parcel, parcel.student, now, in_a_class=in_a_class)
        if not in_a_class:
            merge_the_obvious(Roll(connection, now))
        return receipt


def file_under(roll: Roll, parcel: Parcel, claimed: str, now: datetime, *, in_a_class: bool) -> Receipt:
    """Work that claims a guarded profile gets one of its own, so that the teacher can tell the two apart."""
    connection = roll.connection

    def known(student_id: str) -> Row[Any] | None:
        row = connection.execute(select(students).filter_by(id=student_id)).first()
        if row and row.erased:
            raise FaultyInput("sharing.parcel.erased")
        return row if row and (row.name or row.experiment or row.merged_into) else None

    theirs = known(claimed)
    guarded = theirs and not (theirs.experiment or theirs.handed_in) and (in_a_class or theirs.pin)
    if theirs and guarded:
        answers = [*(one.id for one in parcel.attempts), *(one.id for one in parcel.plays)]
        if set(answers_of(connection, theirs.merged_into or claimed)).issuperset(answers):
            return Receipt(claimed, 0)
    student_id = str(uuid5(UUID(claimed), "hand-in")) if guarded else claimed
    row = known(student_id)
    if row and not row.experiment and (row.listed or not row.handed_in):
        parcel = parcel.model_copy(update={"facts": []})  # a file does not rename a student of the class
    rows = _as_of(parcel, student_id) if guarded else parcel
    added = unpack(connection, rows, parcel.questions, now, unverified=True)
    if not row:
        roll.say(student_id, handed_in=True)
    return Receipt(student_id, added)


def _as_of(parcel: Parcel, student_id: str) -> Parcel:
    work = {
        name: [one.model_copy(update={"student_id": student_id}) for one in getattr(parcel, name)]
        for name in ("showings", "exams", "plays")
    }
    said = [
        one.model_copy(update={"subject": student_id, "id": str(uuid5(UUID(one.id), "hand-in"))})
        for one in parcel.facts
    ]
    return parcel.model_copy(update={**work, "facts": said})
