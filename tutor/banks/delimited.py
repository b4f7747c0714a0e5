"""CSV, as rows. The separator is the one under which there are headings."""

import csv
from collections.abc import Iterator
from itertools import islice

from tutor.banks.limits import MAX_COLUMNS
from tutor.banks.tables import MOST_TITLE_ROWS, Row, has_header
from tutor.base.errors import FaultyInput

_MOST_LINES_IN_A_ROW = 100


def rows_of(lines: list[str]) -> list[Row] | None:
    for separator in ";,\t|":
        if has_header(list(islice(_rows(lines, separator), MOST_TITLE_ROWS))):
            return list(_rows(lines, separator))
    return None


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    """A stray quotation mark spoils only its own row."""
    start = 0
    while start < len(lines):
        ahead = (f"{line.rstrip(' ')}\n" for line in lines[start : start + _MOST_LINES_IN_A_ROW])
        reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
        except csv.Error:
            yield Row(start + 1, [lines[start]], FaultyInput("banks.stray_quote"))
            start += 1
        else:
            if any(map(str.strip, cells)):
                yield Row(start + 1, cells[:MAX_COLUMNS])
            start += reader.line_num
