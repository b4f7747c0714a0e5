"""The tables of a web page or of an Excel 2003 XML file, which registers export under the name `.xls`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from lxml import etree

from tutor.rosters import shapes
from tutor.rosters.limits import (
    MAX_CELL_LENGTH,
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_NESTING,
    MAX_ROWS,
    MAX_SHEETS,
)
from tutor.rosters.table import Row, Source, Table

_CELLS = ("td", "th", "cell")
_ROWS = ("tr", "row")
_UNSEEN = ("script", "style", "select", "button", "comment")
_BLOCKS = ("br", "p", "div", "li", "title", "caption", "table", "h1", "h2", "h3", "h4", "h5", "h6")


def tables_of(text: str, source: Source) -> list[Table]:
    """Read as events, so that no tree is built, however deep or long the page."""
    reader = _Reader(source)
    parser = etree.HTMLParser(target=reader, encoding="utf-8", no_network=True)  # type: ignore[arg-type]
    etree.fromstring(text.encode(errors="replace"), parser)
    if not reader.tables:
        raise source.fault("roster.other_format")
    return [Table(its, tuple(rows)) for its, rows in reader.tables]


@dataclass
class _Grid:
    """A table that is open."""

    rows: list[Row] = field(default_factory=list)
    cells: list[str] = field(default_factory=list)  # of the row that is open
    tall: dict[int, tuple[str, int]] = field(default_factory=dict)  # by column: a text, and its last row
    height: int = 0
    span: tuple[int, int] | None = None  # the columns and rows of the cell that is open

    def reach(self, column: int) -> None:
        """Moves to the first free column from this one. A class merged down its rows belongs to each."""
        while (above := self.tall.get(len(self.cells), ("", -1)))[1] >= self.height or len(
            self.cells
        ) < column:
            self.cells.append(above[0] if above[1] >= self.height else "")


class _Reader:
    def __init__(self, source: Source) -> None:
        self.tables: list[tuple[Source, list[Row]]] = []
        self._source = source
        self._open: list[_Grid] = []
        self._title: list[Row] = []  # the last words outside a table that name a class
        self._text = ""
        self._depth = self._unseen = self._rows = self._cells = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        self._depth += 1
        if self._depth > MAX_NESTING:  # the parser goes through the open tags at each one that closes
            raise self._source.fault("roster.too_heavy")
        self._unseen += tag in _UNSEEN
        self._part_words(tag)
        if tag == "worksheet":
            self._source = Source(self._source.file, attributes.get("ss:name"))
        elif tag == "table":
            self._open.append(_Grid(self._title))
            self._title, self._text = [], ""
            if len(self._open) + len(self.tables) > MAX_SHEETS:
                raise self._source.fault("roster.too_many_cells")
        elif tag in _CELLS and self._open:
            grid = self._open[-1]
            grid.reach(_number(attributes, "ss:index", 0, MAX_COLUMNS) - 1)
            grid.span = (
                _number(attributes, "colspan", 1, MAX_COLUMNS)
                + _number(attributes, "ss:mergeacross", 0, MAX_COLUMNS),
                _number(attributes, "rowspan", 1, MAX_ROWS)
                + _number(attributes, "ss:mergedown", 0, MAX_ROWS),
            )
            self._text = ""

    def data(self, text: str) -> None:
        if not self._unseen and len(self._text) < MAX_CELL_LENGTH:
            self._text = re.sub(r"\s+", " ", self._text + text)

    def end(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        self._depth -= 1
        self._unseen -= tag in _UNSEEN
        self._part_words(tag)
        if self._open and tag in _CELLS:
            self._end_cell(self._open[-1])
        elif self._open and tag in _ROWS:
            self._end_row(self._open[-1])
        elif self._open and tag == "table":
            self._end_table(self._open.pop())

    def close(self) -> None:
        """The parser has by now ended whatever the page left open."""

    def _part_words(self, tag: str) -> None:
        if tag not in _BLOCKS:
            return
        grid = self._open[-1] if self._open else None
        if grid and grid.span and tag != "table":
            self.data(" ")
            return
        row, self._text = Row.of(self._rows + 1, [self._text]), ""
        if shapes.class_in_title(row.cells[0]):
            (grid.rows if grid and not grid.span else self._title).append(row)
            del self._title[:-1]

    def _end_cell(self, grid: _Grid) -> None:
        (columns, rows), grid.span = grid.span or (1, 1), None
        texts, self._text = [self._text, *[""] * (columns - 1)], ""
        if len(grid.cells) >= MAX_COLUMNS:
            if texts[0].strip():
                raise self._source.fault("roster.too_many_columns", self._rows + 1, limit=MAX_COLUMNS)
            return
        if rows > 1:
            grid.tall |= {
                at: (text, grid.height + rows - 1) for at, text in enumerate(texts, len(grid.cells))
            }
        grid.cells += texts

    def _end_row(self, grid: _Grid) -> None:
        grid.reach(max((at + 1 for at, (_, last) in grid.tall.items() if last >= grid.height), default=0))
        self._rows, self._cells = self._rows + 1, self._cells + len(grid.cells)
        if self._rows > MAX_ROWS:
            raise self._source.fault("roster.too_many_rows", limit=MAX_ROWS)
        if self._cells > MAX_CELLS:
            raise self._source.fault("roster.too_many_cells")
        if not (row := Row.of(self._rows, grid.cells[:MAX_COLUMNS])).is_blank:
            grid.rows.append(row)
        grid.cells, grid.height = [], grid.height + 1

    def _end_table(self, grid: _Grid) -> None:
        """One as wide as the last goes on with it, as on the next page or under a fixed header."""
        if not grid.rows:
            return
        source, earlier = self.tables[-1] if self.tables else (None, [])
        if source == self._source and len(earlier[-1].cells) == len(grid.rows[-1].cells):
            earlier += grid.rows
        else:
            self.tables.append((self._source, grid.rows))


def _number(attributes: Mapping[str, str], name: str, least: int, most: int) -> int:
    text = attributes.get(name, "").strip()[:9]
    return min(max(int(text), least), most) if text.isdecimal() else least
