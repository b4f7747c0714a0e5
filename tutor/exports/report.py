"""A teacher's report as a PDF."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from PySide6.QtGui import QColor, QPainterPath

from tutor.app.teacher.results_document import Cell, Document, Table
from tutor.exports.look import light_style, light_theme
from tutor.exports.pages import Pages, Part, height_of, lines_of, pages_into
from tutor.exports.shades import shade
from tutor.pictures.boxes import CENTRE, START, column, within
from tutor.pictures.drawing import Box, Placed, Shape
from tutor.pictures.kit import Face, Kit

_UNITS, _MARGIN_MM = 10, 14
_TITLE, _HEADING, _BODY, _NOTE, _COLUMN_HEAD, _FOOTER = 190, 125, 90, 80, 66, 73
_PAD, _GAP, _BAR = 24, 70, 55
_SHORT_TABLE = 10  # rows


def pdf_of(document: Document) -> bytes:
    file, kit = bytearray(), Kit(light_style(_FOOTER))
    with pages_into(file, document.title, kit, _UNITS, _MARGIN_MM, landscape=document.landscape) as pages:
        _Printer(pages).write(document)
    return bytes(file)


class _Printer:
    def __init__(self, pages: Pages) -> None:
        self._pages, self._colours = pages, light_theme()["colours"]
        self._kits = {size: Kit(light_style(size)) for size in (_TITLE, _HEADING, _BODY, _NOTE, _COLUMN_HEAD)}

    def write(self, document: Document) -> None:
        pages, kits = self._pages, self._kits
        pages.begin(document.title)
        pages.place(self._text(document.title, kits[_TITLE].bold), 2 * _PAD)
        pages.place(self._text(document.subtitle, kits[_BODY].plain, "muted"), 2 * _PAD)
        for at, section in enumerate(document.sections):
            if section.new_page and at:
                pages.begin(document.title)
            note = self._text(section.note, kits[_NOTE].plain, "muted")
            pages.place((), _GAP)
            pages.keep_together(3 * _HEADING + height_of(note) + sum(map(self._opening, section.parts[:1])))
            for part in filter(None, (self._text(section.heading, kits[_HEADING].bold), note)):
                pages.place(part, 2 * _PAD)
            for one in section.parts:
                if isinstance(one, Table):
                    self._table(one)
                else:
                    pages.place(self._text(one, kits[_BODY].plain), 2 * _PAD)

    def _text(self, text: str, face: Face, ink: str = "ink") -> Part:
        return lines_of(text, face, self._colours[ink], self._pages.width)

    def _opening(self, part: str | Table) -> float:
        """The height of what is kept together: all of a short table, or the first rows of a long one."""
        if isinstance(part, str):
            return height_of(self._text(part, self._kits[_BODY].plain))
        rows = part.rows if len(part.rows) <= _SHORT_TABLE else part.rows[:3]
        return height_of([self._row(part, row, _BODY) for row in rows]) + 3 * _BODY * bool(part.head)

    def _table(self, table: Table) -> None:
        head = [Cell(text, bold=True) for text in table.head]
        self._pages.keep_together(self._opening(table))
        for at, row in enumerate(self._row(table, cells, _BODY) for cells in table.rows):
            if (self._pages.keep_together(row.height) or at == 0) and head:
                self._pages.place([self._row(table, head, _COLUMN_HEAD)])
            self._pages.place([row])
        self._pages.place((), _GAP)

    def _row(self, table: Table, cells: Sequence[Cell], size: int) -> Box:
        kit, whole = self._kits[size], self._pages.width
        widths = [whole * share / sum(table.shares) for share in table.shares]
        aligns = [CENTRE if at and table.head else START for at in range(len(cells))]
        texts = [
            column(
                lines_of(cell.text, kit.bold if cell.bold else kit.plain, kit.style.ink, width - _PAD),
                0,
                align,
            )
            for cell, width, align in zip(cells, widths, aligns, strict=True)
        ]
        height = max(kit.plain.height, *(text.height for text in texts)) + 2 * _PAD
        parts: list[Placed] = [(0, height - 4, _filled(whole, 4, self._colours["edge"]))]
        for at, left in enumerate(accumulate([0.0, *widths[:-1]])):
            parts += self._backdrop(cells[at], left, widths[at], height)
            parts.append((left + _PAD / 2, 0, within(texts[at], widths[at] - _PAD, height, aligns[at])))
        return Box(whole, height, tuple(parts))

    def _backdrop(self, cell: Cell, left: float, width: float, height: float) -> Iterator[Placed]:
        if cell.band:
            yield left + 8, 8, _filled(width - 16, height - 20, shade(cell.band, self._colours))
        if cell.bar is not None:
            for share, colour in ((1, "track"), (cell.bar, "accent")):
                yield (
                    left,
                    (height - _BAR) / 2,
                    _filled(share * (width - 2 * _GAP), _BAR, self._colours[colour]),
                )


def _filled(width: float, height: float, colour: str) -> Shape:
    path = QPainterPath()
    path.addRect(0, 0, width, height)
    return Shape(path, fill=QColor(colour))
