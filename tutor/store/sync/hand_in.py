"""One student's work in one file. It says who they are, and nothing of their settings or their PIN."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from sqlalchemy import select, union_all

from tutor.base.errors import FaultyInput, TutorError
from tutor.store.changes import HERE
from tutor.store.database import Database
from tutor.store.facts import latest
from tutor.store.matching import merge_the_obvious
from tutor.store.schema import facts, plays, showings, students
from tutor.store.students import Roll
from tutor.store.sync.packing import check_questions, pack, unpack
from tutor.store.sync.parcel import Parcel
from tutor.store.sync.parcel_file import MAX_BYTES, packed, too_large, unpacked

_CARRIED = ("name", "surname", "class_name", "experiment", "participation", "questionnaire")


@dataclass(frozen=True)
class Receipt:
    student_id: str
    new_attempts: int


def hand_in_of(database: Database, student_id: str) -> bytes:
    with database.reading() as connection:
        said = select(facts.c.id).filter_by(subject=student_id).where(facts.c.name.in_(_CARRIED))
        work = union_all(
            *(select(table.c.id).filter_by(student_id=student_id) for table in (showings, plays))
        )
        return packed(
            pack(connection, connection.scalars(said).all(), connection.scalars(work).all(), student_id)
        )


def take_in(database: Database, path: Path, now: datetime) -> Receipt:
    """All of the file or none of it."""
    try:
        parcel, student_id = _read(path)
        with database.writing() as connection:
            row = connection.execute(select(students).filter_by(id=student_id)).first()
            if row and row.erased:
                raise FaultyInput("sharing.parcel.erased")
            is_new = not (row and (row.name or row.experiment or row.merged_into))
            said = latest(connection, student_id)
            if (
                not is_new
                and (said.get("listed") or not said.get("handed_in"))
                and not said.get("experiment")
            ):
                parcel = parcel.model_copy(
                    update={"facts": []}
                )  # a file does not rename a student of the class
            receipt = Receipt(student_id, unpack(connection, parcel, HERE, now))
            roll = Roll(connection, now)
            if is_new:
                roll.say(student_id, handed_in=True)
            merge_the_obvious(roll)
            return receipt
    except FaultyInput as fault:
        raise FaultyInput("sharing.refused", path=path, fault=fault) from fault


def _read(path: Path) -> tuple[Parcel, str]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise too_large()
        with path.open("rb") as file:
            parcel = unpacked(file.read(MAX_BYTES + 1))
    except FileNotFoundError as problem:
        raise TutorError("common.file_missing", path=path) from problem
    except OSError as problem:
        raise TutorError("common.file_unreadable", path=path, reason=problem.strerror) from problem
    about = {fact.subject for fact in parcel.facts} | parcel.authors
    names = {fact.name for fact in parcel.facts}
    if (
        parcel.student is None
        or about != {parcel.student}
        or not names <= set(_CARRIED)
        or not names & {"name", "experiment"}
    ):
        raise FaultyInput("sharing.parcel.foreign")
    check_questions(parcel)
    return parcel, parcel.student
