"""Measures an XLSX or ODS file before calamine, which allocates every cell up to the furthest one."""

import re
import zipfile
from typing import BinaryIO
from xml.parsers import expat

from tutor.rosters.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES
from tutor.rosters.table import Source

_REFERENCE = re.compile(r"([A-Z]{1,7})(\d+)")
_MAX_PARTS = 2000


def check_archive(file: BinaryIO, source: Source) -> None:
    with zipfile.ZipFile(file) as archive:
        parts = archive.infolist()
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise source.fault("roster.too_large_unpacked", megabytes=MAX_UNPACKED_BYTES // 2**20)
        names = set(archive.namelist())
        if "xl/workbook.xml" not in names and not (
            "mimetype" in names and b"spreadsheet" in archive.read("mimetype")
        ):
            raise source.fault("roster.other_format")
        extent = _Extent(source)
        for part in parts:
            if part.filename == "content.xml" or re.fullmatch(r"xl/worksheets/[^/]+\.xml", part.filename):
                parser = expat.ParserCreate()
                parser.StartElementHandler = extent.meet
                with archive.open(part) as content:
                    parser.Parse(content.read(MAX_UNPACKED_BYTES), True)


class _Extent:
    """Follows the position through the sheets. Cells that are only formatted may lie anywhere."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._earlier_cells = self._height = self._width = self._row = self._column = 0

    def meet(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self._earlier_cells += self._height * self._width
                self._height = self._width = self._row = self._column = 0
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            case "c":
                self._column += 1
                if reference := _REFERENCE.fullmatch(attributes.get("r", "").upper()):
                    self._column, self._row = _column_number(reference[1]), int(reference[2])
            case "v" | "is":
                self._meet_value()
            case "table-row":
                self._row += int(attributes.get("table:number-rows-repeated", 1))
                self._column = 0
            case "table-cell" | "covered-table-cell":
                self._column += int(attributes.get("table:number-columns-repeated", 1))
                if any(name.startswith("office:") for name in attributes):
                    self._meet_value()

    def _meet_value(self) -> None:
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        check_extent(self._height, self._width, self._earlier_cells, self._source)


def check_extent(height: int, width: int, earlier_cells: int, source: Source) -> None:
    if height > MAX_ROWS or width > MAX_COLUMNS:
        raise source.fault("roster.far_cell", row=height, column=width, rows=MAX_ROWS, columns=MAX_COLUMNS)
    if earlier_cells + height * width > MAX_CELLS:
        raise source.fault("roster.too_many_cells")


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number
