"""The sheets of an XLSX, XLS or ODS file, as tables."""

import io
import zipfile
import zlib
from xml.parsers import expat

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from tutor.base.errors import TutorError
from tutor.rosters.archive import check_archive, check_extent
from tutor.rosters.limits import MAX_ROWS, MAX_SHEETS
from tutor.rosters.table import Row, Source, Table

_Range = tuple[tuple[int, int], tuple[int, int]]
_DAMAGE = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    expat.ExpatError,
    EOFError,
    LookupError,
    OSError,
    RuntimeError,
    ValueError,
)


def tables_of(data: bytes, source: Source) -> tuple[list[Table], list[TutorError]]:
    """The visible sheets that hold anything, and a note for each hidden one."""
    try:
        if data.startswith(b"PK"):
            check_archive(io.BytesIO(data), source)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            return _sheets(workbook, source)
    except PasswordError as problem:
        raise TutorError("roster.password", place=source.place()) from problem
    except BaseException as problem:
        # A panic in calamine is no `Exception`, and its class cannot be imported.
        if isinstance(problem, _DAMAGE) or type(problem).__name__ == "PanicException":
            key = "roster.password" if "EncryptedPackage".encode("utf-16-le") in data else "roster.damaged"
            raise TutorError(key, place=source.place()) from problem
        raise


def _sheets(workbook: CalamineWorkbook, file: Source) -> tuple[list[Table], list[TutorError]]:
    if len(workbook.sheet_names) > MAX_SHEETS:
        raise file.fault("roster.too_many_cells")
    tables: list[Table] = []
    notes, cells = [], 0
    for about in workbook.sheets_metadata:
        source = Source(file.file, about.name)
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        if about.visible != SheetVisibleEnum.Visible:
            notes.append(source.note("roster.hidden_sheet"))
            continue
        sheet, merged = _loaded(workbook, about.name)
        if sheet.end is None:
            continue
        height, width = sheet.end[0] + 1, sheet.end[1] + 1
        check_extent(height, width, cells, source)
        cells += height * width
        if rows := _rows(sheet, merged):
            tables.append(Table(source, rows))
        if sum(len(table.rows) for table in tables) > MAX_ROWS:
            raise file.fault("roster.too_many_rows", limit=MAX_ROWS)
    return tables, notes


def _loaded(workbook: CalamineWorkbook, name: str) -> tuple[CalamineSheet, list[_Range]]:
    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:  # calamine does not read them from ODS
        return workbook.get_sheet_by_name(name, load_merged_cells=False), []
    return sheet, sheet.merged_cell_ranges


def _rows(sheet: CalamineSheet, merged: list[_Range]) -> tuple[Row, ...]:
    values = sheet.to_python(skip_empty_area=False)
    grid = [list(map(_text, values.pop())) for _ in range(len(values))][::-1]  # freeing each row as it goes
    # A class written once, in a cell merged down its students' rows, belongs to each of them.
    filled_to: dict[int, int] = {}  # by column; only a damaged file has ranges that overlap
    for (top, left), (bottom, right) in sorted(merged):
        if left == right and filled_to.get(left, -1) < top < len(grid) and left < len(grid[top]):
            filled_to[left] = bottom
            for cells in grid[top + 1 : bottom + 1]:
                if any(cells):
                    cells[left] = grid[top][left]
    rows = (Row.of(number, cells) for number, cells in enumerate(grid, 1) if any(cells))
    return tuple(row for row in rows if not row.is_blank)


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
