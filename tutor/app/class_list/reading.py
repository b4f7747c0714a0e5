"""The way in: a file or pasted text becomes a `ClassList`, or a message that names the row and the cause."""

from collections.abc import Sequence
from pathlib import Path

from tutor.app.class_list import blocks, delimited, shapes
from tutor.app.class_list.entries import entries_of
from tutor.app.class_list.limits import MAX_BYTES
from tutor.app.class_list.model import ClassList, Entry, Order
from tutor.app.class_list.student_rows import StudentRows
from tutor.app.class_list.table import Source, Table
from tutor.errors import TutorError
from tutor.textfile import read_text

__all__ = ["ClassList", "Entry", "Order", "parse_class_list", "read_class_list"]

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MEGABYTES = MAX_BYTES // 2**20


def read_class_list(path: Path, order: Order | None = None) -> ClassList:
    """The content decides the format, since registers export text under the name `.xls`."""
    source = Source(str(path))
    data = _bytes_of(path)
    if data.startswith(b"%PDF"):
        raise source.fault("roster.other_format")
    if data.startswith(_WORKBOOK_STARTS):
        from tutor.app.class_list import workbook  # only here, to keep calamine out of every start

        tables, notes = workbook.tables_of(data, source)
        return _class_list(tables, order, source, notes)
    return _class_list([delimited.table_of(read_text(path, MAX_BYTES), source)], order, source, [])


def parse_class_list(text: str, order: Order | None = None) -> ClassList:
    source = Source()
    if len(text) > MAX_BYTES:
        raise source.fault("roster.text_too_long", megabytes=_MEGABYTES)
    return _class_list([delimited.table_of(text, source)], order, source, [])


def _bytes_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError as problem:
        raise TutorError("common.file_missing", path=path) from problem
    except OSError as problem:
        raise TutorError("common.file_unreadable", path=path, reason=problem.strerror) from problem
    if len(data) > MAX_BYTES:
        raise TutorError("common.file_too_large", path=path, megabytes=_MEGABYTES)
    return data


def _class_list(
    tables: Sequence[Table], order: Order | None, source: Source, notes: list[TutorError]
) -> ClassList:
    starts = [blocks.first_header(table) for table in tables]
    # A sheet with no header is a list if it is named after a class, or if no other sheet is one.
    is_list = [
        start is not None or bool(shapes.class_in_title(table.source.sheet or ""))
        for table, start in zip(tables, starts, strict=True)
    ]
    entries: list[Entry] = []
    one_name_column = False
    for table, start, wanted in zip(tables, starts, is_list, strict=True):
        if any(is_list) and not wanted:
            notes.append(table.source.note("roster.unheaded_sheet"))
            continue
        sheet = _sheet(table, start, order)
        if _repeats(sheet.entries, entries):
            notes.append(table.source.note("roster.repeated_sheet"))
            continue
        notes += [*sheet.notes, *_namesakes(sheet.entries, entries, table.source)]
        entries += sheet.entries
        one_name_column |= sheet.one_name_column
    if not entries:
        raise source.fault("roster.no_students")
    return ClassList(tuple(entries), tuple(notes), one_name_column)


def _sheet(table: Table, start: int | None, order: Order | None) -> ClassList:
    notes: list[TutorError] = []
    if start is None:
        found = [blocks.unheaded_block(table, order, notes)]
    else:
        found = blocks.headed_blocks(table, start, notes)
    students = StudentRows(table, notes).read(table.rows[: start or 0], found)
    entries = entries_of(students, order, table.source, notes)
    return ClassList(tuple(entries), tuple(notes), any(not student.surname for student in students))


def _repeats(sheet: Sequence[Entry], earlier: Sequence[Entry]) -> bool:
    """A sheet of marks, or a class's extract from the whole school, holds the same students again."""
    known = {(entry.name.casefold(), name) for entry in earlier for name in (entry.class_name, None)}
    return len(sheet) > 1 and all((entry.name.casefold(), entry.class_name) in known for entry in sheet)


def _namesakes(sheet: Sequence[Entry], earlier: Sequence[Entry], source: Source) -> list[TutorError]:
    def key(entry: Entry) -> tuple[str, str]:
        return entry.name.casefold(), (entry.class_name or "").casefold()

    elsewhere, rows, notes = set(map(key, earlier)), dict[tuple[str, str], int](), []
    for entry in sheet:
        if (first := rows.setdefault(key(entry), entry.row)) != entry.row:
            notes.append(source.note("roster.namesake", entry.row, name=entry.name, first=first))
        elif key(entry) in elsewhere:
            notes.append(source.note("roster.namesake_elsewhere", entry.row, name=entry.name))
    return notes
