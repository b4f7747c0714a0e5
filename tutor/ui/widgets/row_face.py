"""Measures and paints one row of a list: short cells, then paragraphs that take the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter

from tutor.ui.style.theme import Theme
from tutor.ui.widgets.paint import Mark, draw_mark
from tutor.ui.widgets.paragraph import Paragraph

_LEAST_BODY_EMS = 9


@dataclass(frozen=True)
class Cell:
    text: Paragraph
    width: int
    mark: Mark | None = None


@dataclass(frozen=True)
class RowFace:
    """Painted, because a widget for each part would make a long proof slow to appear."""

    theme: Theme
    cells: Sequence[Cell]
    body: Sequence[Paragraph]
    mark: Mark | None = None  # before the body
    depth: int = 0  # bars before the row, one for each open supposition
    narrow: Sequence[Paragraph] | None = None  # shown instead of it all where the cells leave no room

    def height(self, width: int) -> int:
        high = max((top + text.height(room) for text, _, _, top, room in self._parts(width)), default=0)
        return high and high + self.theme.space.tight

    def paint(self, painter: QPainter, rect: QRect) -> None:
        theme, space = self.theme, self.theme.space
        for level in range(self.depth):
            left = space.gap + level * space.pad + space.hair
            painter.fillRect(left, 0, space.hair, rect.height(), QColor(theme.colours.line))
        start = (rect.height() - self.height(rect.width()) + space.tight) // 2
        for text, mark, left, top, room in self._parts(rect.width()):
            if mark:
                middle = start + top + text.line_height / 2
                draw_mark(painter, mark, left - mark_width(theme), middle, theme.text.small, text.colour)
            text.paint(painter, left, start + top, room)

    def _parts(self, width: int) -> Iterator[tuple[Paragraph, Mark | None, int, int, int]]:
        """Each paragraph with its mark, left, top and width."""
        theme, space = self.theme, self.theme.space
        start, end = space.gap + self.depth * space.pad, width - space.gap
        taken = sum(cell.width + space.gap for cell in self.cells)
        crowded = end - start - taken < _LEAST_BODY_EMS * theme.text.body
        cells, body = ((), self.narrow) if crowded and self.narrow is not None else (self.cells, self.body)
        left, below = start, 0
        for cell in cells:
            inset = mark_width(theme) if cell.mark else 0
            yield cell.text, cell.mark, left + inset, 0, cell.width - inset
            left, below = left + cell.width + space.gap, max(below, cell.text.height(cell.width - inset))
        left, top = (start, below) if crowded else (left, 0)
        left += mark_width(theme) if self.mark else 0
        for position, text in enumerate(body):
            yield text, None if position else self.mark, left, top, end - left
            top += text.height(end - left)


def mark_width(theme: Theme) -> int:
    return theme.text.small + theme.space.tight
