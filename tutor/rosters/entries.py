"""Puts each student's given name first, and says what that assumed."""

from collections.abc import Sequence

from tutor.base.errors import TutorError
from tutor.model.names import clean_name
from tutor.rosters import full_names, shapes
from tutor.rosters.full_names import Parts
from tutor.rosters.model import Entry, Order
from tutor.rosters.student_row import StudentRow
from tutor.rosters.table import Source, quoted


def entries_of(
    students: Sequence[StudentRow], chosen: Order | None, source: Source, notes: list[TutorError]
) -> list[Entry]:
    vague = [student.name for student in students if student.layout.surname is None and not student.order]
    shown = None if chosen else full_names.order_shown_by(vague)
    if not chosen and any(full_names.split(name, None) is None for name in vague):
        key = "roster.assumed_surname_first" if shown == "surname-first" else "roster.assumed_given_first"
        notes.append(source.note(key))
    elif not chosen and vague:
        notes.append(source.note("roster.assumed_from_marks"))
    if chosen and any(student.layout.order not in (None, chosen) for student in students):
        notes.append(source.note("roster.header_order_kept"))
    return [_entry(student, student.order or chosen or shown, source) for student in students]


def _entry(student: StudentRow, order: Order | None, source: Source) -> Entry:
    doubts = list(student.doubts)
    parts = Parts(student.name, student.surname)
    written = f"{student.name} {student.surname}".strip()
    if not student.surname:
        parts, doubt = _divided(student, order, source)
        doubts += [doubt] if doubt and not doubts else []
    if not shapes.is_name(written):
        doubts.append(source.note("roster.odd_name", student.number, text=quoted(written)))
    name, surname = clean_name(f"{parts.given} {parts.surname}"), parts.surname and clean_name(parts.surname)
    return Entry(name, surname, student.class_name, student.number, source.sheet, tuple(doubts))


def _divided(student: StudentRow, order: Order | None, source: Source) -> tuple[Parts, TutorError | None]:
    """A name that cannot be divided stays as it is written."""
    written = student.name.strip(", ")
    if not shapes.is_name(written) and order != "surname-first":
        return Parts(student.name, ""), None
    if parts := full_names.split(written, order):
        values = {"surname": quoted(parts.surname), "given": quoted(parts.given)}
        return parts, source.note("roster.divided", student.number, **values) if parts.guessed else None
    key = None
    if "," in written or (order == "surname-first" and " " in written):
        key = "roster.undivided"
    elif " " not in written and written != written.swapcase():  # scripts without case may use no space
        key = "roster.one_word"
    return Parts(written, ""), source.note(key, student.number, text=quoted(written)) if key else None
