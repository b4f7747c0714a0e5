"""Puts boxes on the A4 pages of a PDF, splitting as little as it can. Any thread may, once Qt has started."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from tutor.exports.characters import printable
from tutor.exports.saving import PDF_CREATOR
from tutor.pictures.drawing import Box, Drawing
from tutor.pictures.kit import Face, Kit

Part = Sequence[Box]  # the lines of a paragraph, or a picture: split only if taller than a page


def lines_of(text: str, face: Face, colour: str, width: float) -> list[Box]:
    """Text is painted as it is, and never passes through HTML."""
    lines: list[Box] = []
    for paragraph in printable(text).expandtabs(4).split("\n") if text else ():
        wrapped = [line for _, _, line in face.set(paragraph, colour, width).parts]
        lines += [line for line in wrapped if isinstance(line, Box)] or [Box(0, face.height / 2)]
    return lines


def height_of(part: Part) -> float:
    return sum(box.height for box in part)


class Pages:
    """The kit gives the size of the footer, and of the gaps that `add` leaves."""

    def __init__(self, writer: QPdfWriter, painter: QPainter, kit: Kit) -> None:
        self._writer, self._painter, self._kit = writer, painter, kit
        self.width, self._bottom = writer.width(), writer.height() - 2 * kit.small.height
        self.number = 0  # of this page in the file
        self._top, self._first_number, self._footer = 0.0, 1, ""
        self._lefts: Sequence[float] = (0,)  # of the columns
        self._column, self._column_top = 0, 0.0

    def begin(self, footer: str) -> None:
        """A new booklet, on a new page, with its own page numbers."""
        self._footer, self._first_number, self._lefts = footer, self.number + 1, (0,)
        self._turn()

    def go_on_in_columns(self, lefts: Sequence[float]) -> None:
        """Under what this page has already, and until the next booklet."""
        self._lefts, self._column_top = lefts, self._top

    def add(self, parts: Sequence[Part]) -> None:
        """All on one page, if a page can hold them."""
        parts, gap = [part for part in parts if part], 0.35 * self._kit.em
        height = sum(height_of(part) + gap for part in parts) - gap
        self.keep_together(height if height <= self._bottom else self._bottom / 3)
        for part in parts:
            self.place(part, gap)
        self._top += self._kit.em

    def place(self, part: Part, gap_after: float = 0) -> None:
        self.keep_together(height_of(part))
        for box in part:
            scale = min(1, self._bottom / max(box.height, 1))  # a picture taller than the page
            self.keep_together(min(box.height, self._bottom))
            self._paint(box, self._lefts[self._column], self._top, scale)
            self._top += box.height * scale
        self._top += gap_after

    def keep_together(self, height: float) -> bool:
        """Whether it took a new page or column to have that much room."""
        if not self._bottom - self._top < height <= self._bottom:
            return False
        if self._column + 1 < len(self._lefts) and height <= self._bottom - self._column_top:
            self._column, self._top = self._column + 1, self._column_top
        else:
            self._turn()
        return True

    def _turn(self) -> None:
        if self.number:
            self._writer.newPage()
        self.number, self._top = self.number + 1, 0
        self._column, self._column_top = 0, 0
        small, muted = self._kit.small, self._kit.style.muted
        number = small.set(str(self.number - self._first_number + 1), muted)
        footer = small.set(printable(self._footer), muted)
        room, top = self.width - number.width - self._kit.em, self._writer.height() - small.height
        self._paint(footer, 0, top, room / max(room, footer.width))
        self._paint(number, self.width - number.width, top, 1)

    def _paint(self, box: Box, left: float, top: float, scale: float) -> None:
        self._painter.save()
        self._painter.translate(left, top)
        self._painter.scale(scale, scale)
        Drawing(box).paint(self._painter)
        self._painter.restore()


@contextmanager
def pages_into(
    file: bytearray, title: str, kit: Kit, units: int, margin_mm: int, *, landscape: bool = False
) -> Iterator[Pages]:
    """Everything is measured in `units` to a point, and fonts in whole ones."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printable(title))
    writer.setCreator(PDF_CREATOR)
    writer.setResolution(72 * units)
    turned = QPageLayout.Orientation.Landscape if landscape else QPageLayout.Orientation.Portrait
    size, margins = QPageSize(QPageSize.PageSizeId.A4), QMarginsF(*[margin_mm] * 4)
    writer.setPageLayout(QPageLayout(size, turned, margins, QPageLayout.Unit.Millimeter))
    with QPainter(writer) as painter:
        yield Pages(writer, painter, kit)
    file += buffer.data().data()
