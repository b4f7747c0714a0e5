"""Puts boxes on A4 pages, splitting as little as it can."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from tutor.exports.characters import printable
from tutor.pictures.drawing import Box, Drawing
from tutor.pictures.kit import Kit

UNITS = 2  # to a point
_MARGIN_MM = 16

Part = Sequence[Box]  # the lines of a paragraph, or a picture: split only if taller than a page


class Paper:
    def __init__(self, writer: QPdfWriter, painter: QPainter, kit: Kit) -> None:
        self._writer, self._painter, self._kit = writer, painter, kit
        self.width, self._bottom = writer.width(), writer.height() - 2 * kit.small.height
        self._gap = 0.35 * kit.em
        self.page = 0  # in the file
        self._top, self._first_page, self._footer = 0.0, 1, ""

    def begin(self, footer: str) -> None:
        """A new booklet, on a new page, with its own page numbers."""
        self._footer, self._first_page = footer, self.page + 1
        self._turn()

    def add(self, parts: Sequence[Part]) -> None:
        """All on one page, if a page can hold them."""
        parts = [part for part in parts if part]
        height = sum(_height(part) + self._gap for part in parts) - self._gap
        self._keep_together(height if height <= self._bottom else self._bottom / 3)
        for part in parts:
            self._keep_together(_height(part))
            for box in part:
                self._place(box)
            self._top += self._gap
        self._top += self._kit.em

    def _keep_together(self, height: float) -> None:
        if self._bottom - self._top < height <= self._bottom:
            self._turn()

    def _place(self, box: Box) -> None:
        scale = min(1, self._bottom / max(box.height, 1))  # a picture taller than the page
        self._keep_together(min(box.height, self._bottom))
        self._paint(box, 0, self._top, scale)
        self._top += box.height * scale

    def _turn(self) -> None:
        if self.page:
            self._writer.newPage()
        self.page, self._top = self.page + 1, 0
        small, muted = self._kit.small, self._kit.style.muted
        number = small.set(str(self.page - self._first_page + 1), muted)
        footer = small.set(printable(self._footer), muted)
        room, top = self.width - number.width - self._kit.em, self._writer.height() - small.height
        self._paint(footer, 0, top, min(1, room / footer.width))
        self._paint(number, self.width - number.width, top, 1)

    def _paint(self, box: Box, left: float, top: float, scale: float) -> None:
        self._painter.save()
        self._painter.translate(left, top)
        self._painter.scale(scale, scale)
        Drawing(box).paint(self._painter)
        self._painter.restore()


def _height(part: Part) -> float:
    return sum(box.height for box in part)


@contextmanager
def paper_into(file: bytearray, title: str, kit: Kit) -> Iterator[Paper]:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printable(title))
    writer.setCreator("Logic Tutor")
    writer.setResolution(72 * UNITS)
    size, upright = QPageSize(QPageSize.PageSizeId.A4), QPageLayout.Orientation.Portrait
    writer.setPageLayout(
        QPageLayout(size, upright, QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
    )
    with QPainter(writer) as painter:
        yield Paper(writer, painter, kit)
    file += buffer.data().data()
