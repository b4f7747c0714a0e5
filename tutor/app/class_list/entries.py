"""Puts each student's given name first, and says what that assumed."""

from collections.abc import Sequence

from tutor.app.class_list import full_names, shapes
from tutor.app.class_list.model import Entry, Order
from tutor.app.class_list.student_rows import StudentRow
from tutor.app.class_list.table import Source, listed, quoted
from tutor.errors import TutorError
from tutor.model.names import clean_name


def entries_of(
    students: Sequence[StudentRow], chosen: Order | None, source: Source, notes: list[TutorError]
) -> list[Entry]:
    vague = [student.name for student in students if not student.surname and not student.layout.order]
    shown = None if chosen else full_names.order_shown_by(vague)
    if not chosen and any(full_names.split(name, None) is None for name in vague):
        key = "roster.assumed_surname_first" if shown == "surname-first" else "roster.assumed_given_first"
        notes.append(source.note(key))
    elif not chosen and vague:
        notes.append(source.note("roster.assumed_from_marks"))
    if chosen and any(student.layout.order not in (None, chosen) for student in students):
        notes.append(source.note("roster.header_order_kept"))

    entries, unsure = [], []
    for student in students:
        order = student.layout.order or chosen or shown
        given, surname = student.name, student.surname
        if not shapes.is_name(f"{given} {surname}"):
            notes.append(
                source.note("roster.odd_name", student.number, text=quoted(f"{given} {surname}".strip()))
            )
        if not surname:
            parts = _parts(student, order, source, notes)
            if parts is None:
                unsure.append(student)
                continue
            given, surname = parts.given, parts.surname
        try:
            name = clean_name(f"{given} {surname}")
            entries.append(Entry(name, surname and clean_name(surname), student.class_name, student.number))
        except TutorError as problem:
            raise source.fault("roster.bad_name", student.number, reason=problem) from problem
    if unsure:
        first, others = unsure[0], [student.number for student in unsure[1:]]
        # All the rows at once, so that the file is mended in one go.
        key = "roster.unsure_surnames" if others else "roster.unsure_surname"
        raise source.fault(key, first.number, text=quoted(first.name), rows=listed(others, 60))
    return entries


def _parts(
    student: StudentRow, order: Order | None, source: Source, notes: list[TutorError]
) -> full_names.Parts | None:
    """None if the name would have to be turned round, and it is not sure where."""
    written = student.name.strip(", ")
    if not shapes.is_name(written) and order != "surname-first":
        return full_names.Parts(student.name, "")
    if parts := full_names.split(written, order):
        if parts.worth_a_look:
            values = {"surname": quoted(parts.surname), "given": quoted(parts.given)}
            notes.append(source.note("roster.divided_at_particle", student.number, **values))
        return parts
    if "," in written or (order == "surname-first" and " " in written):
        return None
    if " " not in written and written != written.swapcase():  # scripts without case may use no space
        notes.append(source.note("roster.one_word", student.number, text=quoted(written)))
    return full_names.Parts(written, "")
