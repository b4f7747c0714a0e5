"""Lays a document out on A4. Text is painted as it is, and never passes through HTML."""

import json
from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPageLayout, QPageSize, QPainter, QPdfWriter, QTextOption

from tutor.app.teacher.results_document import Cell, Document, Section, Table
from tutor.base.bundled import bundled
from tutor.exports.documents.shades import shade

_UNITS = 10  # to a point: fonts are sized in whole units
_TITLE, _HEADING, _BODY, _NOTE, _COLUMN_HEAD = 190, 125, 90, 80, 66
_PAD, _GAP, _BAR, _FOOT = 24, 70, 55, 200
_MARGIN_MM = 14
_SHORT_TABLE = 10  # rows
_LEFT, _CENTRE, _RIGHT = (
    Qt.AlignmentFlag.AlignLeft,
    Qt.AlignmentFlag.AlignHCenter,
    Qt.AlignmentFlag.AlignRight,
)


def pdf_of(document: Document) -> bytes:
    """Any thread may call, once Qt has started and has the bundled fonts."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(document.title)
    writer.setCreator("Logic Tutor")
    writer.setResolution(72 * _UNITS)
    turned = QPageLayout.Orientation.Landscape if document.landscape else QPageLayout.Orientation.Portrait
    margins = QMarginsF(*[_MARGIN_MM] * 4)
    writer.setPageLayout(
        QPageLayout(QPageSize(QPageSize.PageSizeId.A4), turned, margins, QPageLayout.Unit.Millimeter)
    )
    with QPainter(writer) as painter:
        _Sheets(writer, painter, document).write()
    return bytes(buffer.data().data())


class _Sheets:
    def __init__(self, writer: QPdfWriter, painter: QPainter, document: Document) -> None:
        self._writer, self._painter, self._document = writer, painter, document
        self._width, self._bottom = writer.width(), writer.height() - _FOOT
        self._colours = json.loads((bundled("resources") / "themes" / "light.json").read_bytes())["colours"]
        self._top, self._number = 0.0, 1

    def write(self) -> None:
        self._paragraph(self._document.title, _TITLE, bold=True)
        self._paragraph(self._document.subtitle, _BODY, "muted")
        for section in self._document.sections:
            self._section(section)
        self._foot()

    def _section(self, section: Section) -> None:
        self._top += _GAP
        opening = sum(self._kept_together(part) for part in section.parts[:1])
        self._make_room(3 * _HEADING + self._height(section.note, self._width, _NOTE) + opening)
        self._paragraph(section.heading, _HEADING, bold=True)
        if section.note:
            self._paragraph(section.note, _NOTE, "muted")
        for part in section.parts:
            self._table(part) if isinstance(part, Table) else self._paragraph(part, _BODY)

    def _kept_together(self, part: str | Table) -> float:
        """The height of all of a short table, or of the first lines of a long one."""
        if isinstance(part, str):
            return self._height(part, self._width, _BODY)
        heights = [self._row_height(row, self._widths(part), _BODY) for row in part.rows[:_SHORT_TABLE]]
        return sum(heights if len(part.rows) <= _SHORT_TABLE else heights[:3]) + 3 * _BODY * bool(part.head)

    def _widths(self, table: Table) -> list[float]:
        return [self._width * share / sum(table.shares) for share in table.shares]

    def _paragraph(self, text: str, size: int, ink: str = "ink", *, bold: bool = False) -> None:
        height = self._height(text, self._width, size, bold)
        self._make_room(height)
        self._text(QRectF(0, self._top, self._width, height), text, size, ink, bold)
        self._top += height + 2 * _PAD

    def _table(self, table: Table) -> None:
        widths = self._widths(table)
        head = [Cell(text, bold=True) for text in table.head]
        heights = [self._row_height(row, widths, _BODY) for row in table.rows]
        self._make_room(self._kept_together(table))
        for at, (row, height) in enumerate(zip(table.rows, heights, strict=True)):
            if (self._make_room(height) or at == 0) and head:
                self._row(head, widths, _COLUMN_HEAD, self._row_height(head, widths, _COLUMN_HEAD), True)
            self._row(row, widths, _BODY, height, bool(head))
        self._top += _GAP

    def _row_height(self, cells: Sequence[Cell], widths: Sequence[float], size: int) -> float:
        heights = (
            self._height(cell.text, width - _PAD, size, cell.bold)
            for cell, width in zip(cells, widths, strict=False)
        )
        return max(heights, default=0) + 2 * _PAD

    def _row(
        self, cells: Sequence[Cell], widths: Sequence[float], size: int, height: float, centred: bool
    ) -> None:
        left = 0.0
        for cell, width in zip(cells, widths, strict=True):
            place = QRectF(left, self._top, width, height)
            if cell.band:
                self._painter.fillRect(place.adjusted(8, 8, -8, -12), QColor(shade(cell.band, self._colours)))
            if cell.bar is not None:
                track = QRectF(left, place.center().y() - _BAR / 2, width - 2 * _GAP, _BAR)
                self._fill(track, "track")
                self._fill(track.adjusted(0, 0, (cell.bar - 1) * track.width(), 0), "accent")
            align = _CENTRE if centred and left else _LEFT
            self._text(place.adjusted(_PAD / 2, 0, -_PAD / 2, 0), cell.text, size, "ink", cell.bold, align)
            left += width
        self._top += height
        self._fill(QRectF(0, self._top - 4, self._width, 4), "edge")

    def _make_room(self, height: float) -> bool:
        """Whether that took a new page."""
        if self._top + height <= self._bottom:
            return False
        self._foot()
        self._writer.newPage()
        self._top, self._number = 0, self._number + 1
        return True

    def _foot(self) -> None:
        place = QRectF(0, self._bottom + _GAP, self._width, _FOOT - _GAP)
        self._text(place.adjusted(0, 0, -2 * _FOOT, 0), self._document.title, _COLUMN_HEAD, "muted")
        self._text(place, str(self._number), _COLUMN_HEAD, "muted", align=_RIGHT)

    def _fill(self, place: QRectF, colour: str) -> None:
        self._painter.fillRect(place, QColor(self._colours[colour]))

    def _height(self, text: str, width: float, size: int, bold: bool = False) -> float:
        self._painter.setFont(_font(size, bold))
        return self._painter.boundingRect(QRectF(0, 0, width, self._bottom), text, _wrapping(_LEFT)).height()

    def _text(
        self,
        place: QRectF,
        text: str,
        size: int,
        ink: str,
        bold: bool = False,
        align: Qt.AlignmentFlag = _LEFT,
    ) -> None:
        self._painter.setFont(_font(size, bold))
        self._painter.setPen(QColor(self._colours[ink]))
        self._painter.drawText(place, text, _wrapping(align))


def _font(size: int, bold: bool) -> QFont:
    font = QFont("Inter")
    font.setPixelSize(size)
    font.setBold(bold)
    # Inter's variants of signs beside digits have no character, so they could not be searched or copied.
    font.setFeature(QFont.Tag("calt"), 0)
    return font


def _wrapping(align: Qt.AlignmentFlag) -> QTextOption:
    option = QTextOption(align | Qt.AlignmentFlag.AlignVCenter)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option
