"""CSV, TSV and pasted text, as a table."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace

from tutor.rosters import shapes
from tutor.rosters.headers import is_header, roles_in
from tutor.rosters.limits import MAX_COLUMNS, MAX_ROWS
from tutor.rosters.table import Row, Source, Table

_SEPARATORS = "\t;|,"
_DECLARED = re.compile(r'"?sep=([^\w"\r\n])"?[;,\t ]*', re.IGNORECASE)
_MOST_LINES_IN_A_ROW = 50
_SAMPLE_LINES = 100


def table_of(text: str, source: Source) -> Table:
    lines = io.StringIO(re.sub("[\v\f\x85\u2028\u2029]", "\n", text).rstrip(), newline=None).readlines()
    if len(lines) > MAX_ROWS:
        raise source.fault("roster.too_many_rows", limit=MAX_ROWS)
    if lines and (declared := _DECLARED.fullmatch(lines[0].rstrip("\n"))):
        separator, lines[0] = declared[1], "\n"
    else:
        separator = _separator([line for line in lines if line.strip()][:_SAMPLE_LINES])
    return Table(source, tuple(row for row in _rows(lines, separator, source) if not row.is_blank), True)


def _rows(lines: list[str], separator: str, source: Source) -> Iterator[Row]:
    start = 0
    while start < len(lines):
        record = _record(lines[start : start + _MOST_LINES_IN_A_ROW], separator)
        cells, length = record or (lines[start].replace('"', "").split(separator), 1)
        if any(cell.strip() for cell in cells[MAX_COLUMNS:]):
            raise source.fault("roster.too_many_columns", start + 1, limit=MAX_COLUMNS)
        row = Row.of(start + 1, cells[:MAX_COLUMNS])
        yield row if record else replace(row, stray_quote='"' in lines[start])
        start += length


def _record(lines: list[str], separator: str) -> tuple[list[str], int] | None:
    """The first row's cells, and its lines. None if a stray quotation mark would swallow those below."""
    reader = csv.reader([*lines, "\n"], delimiter=separator, skipinitialspace=True)
    try:
        cells = next(reader)
        if reader.line_num > 1:
            list(
                csv.reader(lines[: reader.line_num], delimiter=separator, skipinitialspace=True, strict=True)
            )
            if any(_holds_rows(cell, len(cells), separator) for cell in cells):
                return None
    except csv.Error:
        return None
    return cells, reader.line_num


def _holds_rows(cell: str, width: int, separator: str) -> bool:
    breaks = cell.count("\n")
    return breaks > 1 if width == 1 else 0 < breaks * (width - 1) <= cell.count(separator)


def _separator(lines: list[str]) -> str:
    """`csv.Sniffer` is misled by titles and by apostrophes, so the header decides, or else the rows."""
    split = {separator: [_split(line, separator) for line in lines] for separator in _SEPARATORS}

    def best_header(separator: str) -> tuple[int, int]:
        headers = [row for row in split[separator] if is_header(row)]
        return max(((len(roles_in(row)), len(row.cells)) for row in headers), default=(0, 0))

    def rows_divided(separator: str) -> int:
        return sum(len(row.cells) > 1 for row in split[separator])

    headed = max(_SEPARATORS, key=best_header)
    roles, width = best_header(headed)
    if width > 1:
        return headed
    likeliest = max("\t;|", key=rows_divided)
    if roles or rows_divided(likeliest):
        return likeliest
    # With no header, "Neri, Anna" is one name, while "Neri,Anna" and "Anna Neri, 5A" are two cells.
    divided = [row for row in split[","] if len(row.cells) > 1]
    columns = sum(len(row.cells) > 2 or not all(map(shapes.is_name, _unmarked(row))) for row in divided)
    unspaced = len(divided) == len(lines) and not any(", " in line for line in lines)
    return "," if unspaced or 2 * columns > len(lines) else likeliest


def _unmarked(row: Row) -> list[str]:
    return [shapes.without_list_mark(cell) for cell in row.cells]


def _split(line: str, separator: str) -> Row:
    cells = next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True))
    return Row.of(0, cells[:MAX_COLUMNS])
