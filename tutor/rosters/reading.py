"""The way in: a file or pasted text becomes a `ClassList`, or a message that names the row and the cause."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tutor.base.errors import TutorError
from tutor.base.textfile import read_bytes, text_in
from tutor.model.classes import class_key, spellings
from tutor.rosters import blocks, delimited, markup, shapes, workbook_guard
from tutor.rosters.entries import entries_of
from tutor.rosters.limits import MAX_BYTES
from tutor.rosters.model import ClassList, Entry, Order
from tutor.rosters.student_rows import StudentRows
from tutor.rosters.table import Source, Table

__all__ = ["ClassList", "Entry", "Order", "parse_class_list", "read_class_list"]

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MARKUP = re.compile(
    r"\s*<(?:[!?]|(?:html|head|meta|body|style|table|div|p|h\d|center|font)[\s>])", re.IGNORECASE
)
_RTF_OR_JSON = re.compile(r"\s*(?:\{\\rtf|[\[{]\s*[{\"])")
_MEGABYTES = MAX_BYTES // 2**20
_Who = tuple[str, str]  # the keys of a name and of a class


def read_class_list(path: Path, order: Order | None = None) -> ClassList:
    """The content decides the format, since registers export text under the name `.xls`."""
    source = Source(str(path))
    data = read_bytes(path, MAX_BYTES)
    if data.startswith(b"%PDF"):
        raise source.fault("roster.other_format")
    if data.startswith(_WORKBOOK_STARTS):
        tables, notes = workbook_guard.tables_of(data, source)
        return _class_list(tables, order, source, notes)
    return _of_text(text_in(data, str(path)), order, source)


def parse_class_list(text: str, order: Order | None = None) -> ClassList:
    source = Source()
    if len(text) > MAX_BYTES:
        raise source.fault("roster.text_too_long", megabytes=_MEGABYTES)
    return _of_text(text.removeprefix("\ufeff"), order, source)


def _of_text(text: str, order: Order | None, source: Source) -> ClassList:
    if _RTF_OR_JSON.match(text):
        raise source.fault("roster.other_format")
    if _MARKUP.match(text):
        return _class_list(markup.tables_of(text, source), order, source, [])
    return _class_list([delimited.table_of(text, source)], order, source, [])


def _class_list(
    tables: Sequence[Table], order: Order | None, source: Source, notes: list[TutorError]
) -> ClassList:
    starts = [blocks.first_header(table) for table in tables]
    classes = _classes_of_sheets(tables)
    # A sheet with no header is a list if it is named after a class, or if no other sheet is one.
    is_list = [
        start is not None or bool(shapes.class_in_title(name)) or shapes.names_a_course(name)
        for name, start in zip((table.source.sheet or "" for table in tables), starts, strict=True)
    ]
    entries: list[Entry] = []
    earlier: set[_Who] = set()
    one_name_column = False
    for table, start, class_name, wanted in zip(tables, starts, classes, is_list, strict=True):
        if any(is_list) and not wanted:
            notes.append(_unheaded(table))
            continue
        sheet = _sheet(table, start, class_name, order)
        if len(sheet.entries) > 1 and all(_who(entry) in earlier for entry in sheet.entries):
            # A sheet of marks, or a class's extract from the whole school, holds the same students again.
            notes.append(table.source.note("roster.repeated_sheet"))
            continue
        notes += [*sheet.notes, *_namesakes(sheet.entries, earlier, table.source)]
        entries += sheet.entries
        earlier |= {(name, key) for name, its in map(_who, sheet.entries) for key in (its, "")}
        one_name_column |= sheet.one_name_column
    if not entries:
        raise source.fault("roster.no_students")
    shown = spellings(entry.class_name for entry in entries)
    entries = [replace(entry, class_name=shown.get(class_key(entry.class_name))) for entry in entries]
    return ClassList(tuple(entries), tuple(notes), one_name_column)


def _classes_of_sheets(tables: Sequence[Table]) -> list[str]:
    """The whole name is kept where it alone tells two classes apart: 5A Classico and 5A Scientifico."""
    names = [table.source.sheet or "" for table in tables]
    classes = [shapes.class_in_sheet_name(name) for name in names]
    courses = Counter(
        class_key(its) for name, its in zip(names, classes, strict=True) if shapes.names_a_course(name)
    )
    return [
        name if its and shapes.names_a_course(name) and courses[class_key(its)] > 1 else its
        for name, its in zip(names, classes, strict=True)
    ]


def _unheaded(table: Table) -> TutorError:
    if table.source.sheet is None:
        return table.source.note("roster.unheaded_table", table.rows[0].number)
    return table.source.note("roster.unheaded_sheet")


def _sheet(table: Table, start: int | None, class_name: str, order: Order | None) -> ClassList:
    notes: list[TutorError] = []
    if start is None:
        found = [blocks.unheaded_block(table, order, notes)]
    else:
        found = blocks.headed_blocks(table, start, notes)
    students = StudentRows(table, class_name, notes).read(table.rows[: start or 0], found)
    entries = entries_of(students, order, table.source, notes)
    return ClassList(tuple(entries), tuple(notes), any(one.layout.surname is None for one in students))


def _who(entry: Entry) -> _Who:
    return entry.name.casefold(), class_key(entry.class_name)


def _namesakes(sheet: Sequence[Entry], earlier: set[_Who], source: Source) -> list[TutorError]:
    rows, notes = dict[_Who, int](), []
    for entry in sheet:
        if (first := rows.setdefault(_who(entry), entry.row)) != entry.row:
            notes.append(source.note("roster.namesake", entry.row, name=entry.name, first=first))
        elif _who(entry) in earlier:
            notes.append(source.note("roster.namesake_elsewhere", entry.row, name=entry.name))
    return notes
