"""Where a board's cells lie at a given width, and how they are painted. Pictures and editors share it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen

from tutor.games.board import Board
from tutor.games.game import Sketch
from tutor.ui.student.games.shapes import draw_shape
from tutor.ui.student.games.sketching import paint_sketch
from tutor.ui.style.theme import Theme

Light = Literal["wrong", "subject", "ground"]
Lights = Mapping[int, Light]


def lit(cells: Iterable[int], light: Light) -> dict[int, Light]:
    return dict.fromkeys(cells, light)


@dataclass(frozen=True)
class Sheet:
    theme: Theme
    board: Board
    sketch: Sketch | None = None

    @property
    def is_grid(self) -> bool:
        return self.board.layout == "grid"

    @property
    def least_width(self) -> int:
        return self._left + self.board.columns * self._least_side if self.is_grid else self.natural_width

    @property
    def natural_width(self) -> int:
        return self._left + (self.board.columns or len(self.board.cells)) * (self._ideal_side + self._gap)

    def boxes(self, width: int) -> list[QRect]:
        side, gap, top = self._ideal_side, self._gap, self._top
        if self.is_grid:
            columns, down = self.board.columns, 0
            side = max(self.theme.space.target, min(side, (width - self._left - 1) // columns))
        else:
            if self.natural_width > width >= len(self.board.cells) * (self._least_side + 1):
                side, gap = min(side, width // len(self.board.cells) - 1), 1
            columns, down = max(1, (width + gap) // (side + gap)), top + gap
        return [
            QRect(
                self._left + cell % columns * (side + gap), top + cell // columns * (side + down), side, side
            )
            for cell in range(len(self.board.cells))
        ]

    def height(self, width: int) -> int:
        return self.boxes(width)[-1].bottom() + self.theme.space.hair

    def paint_headings(self, painter: QPainter, boxes: list[QRect]) -> None:
        """Row and column numbers, or the label over each token."""
        font, top, colour = self.theme.font(self.theme.text.small), self._top, self.theme.colours.muted
        for cell, box in enumerate(boxes):
            above = QRect(box.x(), box.y() - top, box.width(), top)
            if not self.is_grid:
                write(painter, self.board.cells[cell].label, above, font, colour)
                continue
            row, column = self.board.place(cell)
            if row == 1:
                write(painter, str(column), above, font, colour)
            if column == 1:
                write(painter, str(row), QRect(0, box.y(), self._left, box.height()), font, colour)

    def paint_cell(self, painter: QPainter, box: QRect, cell: int, value: str, light: Light | None) -> None:
        theme, colours, its = self.theme, self.theme.colours, self.board.cells[cell]
        is_open, symbol = self.board.is_open(cell), self.board.symbols.get(value)
        tints = {"wrong": colours.bad_tint, "subject": colours.lit, "ground": colours.accent_tint}
        painter.fillRect(box, QColor(tints[light] if light else colours.surface if is_open else colours.page))
        self._paint_edges(painter, box, cell)
        if its.ground and its.ground.shape == "text":
            write(
                painter,
                its.ground.name,
                box,
                theme.font(theme.text.heading, QFont.Weight.Medium),
                colours.ink,
            )
        elif its.ground:
            draw_shape(painter, its.ground.shape, QRectF(box), colours)
        inner = box.adjusted(*[theme.space.hair * 2] * 2, *[-theme.space.hair * 2] * 2)
        if self.is_grid and its.label:
            write(painter, its.label, inner, theme.font(theme.text.small), colours.ink, in_corner=True)
        if self._has_corner_labels:
            inner.setTop(inner.top() + theme.text.small * 3 // 4)
        if symbol and symbol.shape != "text":
            draw_shape(
                painter, symbol.shape, self._piece_box(box, cell, fills=symbol.shape == "wall"), colours
            )
        else:
            font = theme.font(theme.text.heading, QFont.Weight.Medium if is_open else QFont.Weight.Bold)
            write(painter, value, inner, font, colours.accent if is_open else colours.ink)
        if light:
            self._paint_light(painter, box, light)
        if self.sketch:
            paint_sketch(painter, theme, self.board, self.sketch, cell, box, self._piece_box(box, cell))

    def _piece_box(self, box: QRect, cell: int, *, fills: bool = False) -> QRectF:
        """Clear of the label. A shape that `fills` its corners needs more room."""
        shrink = (
            self.theme.text.small / (1 if fills else 2)
            if self.is_grid and self.board.cells[cell].label
            else 0
        )
        return QRectF(box).adjusted(shrink, shrink, 0, 0)

    def _paint_light(self, painter: QPainter, box: QRect, light: Light) -> None:
        """Each has a line of its own, besides its tint."""
        colours, hair = self.theme.colours, self.theme.space.hair
        colour, style = {
            "wrong": (colours.bad, Qt.PenStyle.DashLine),
            "subject": (colours.lit_line, Qt.PenStyle.SolidLine),
            "ground": (colours.accent, Qt.PenStyle.DotLine),
        }[light]
        painter.setPen(QPen(QColor(colour), hair, style))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(QRectF(box).adjusted(*[1.5 * hair] * 2, *[-1.5 * hair] * 2))

    def _paint_edges(self, painter: QPainter, box: QRect, cell: int) -> None:
        colours, cells = self.theme.colours, self.board.cells
        painter.setPen(QPen(QColor(colours.line), 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5))
        if not (self.is_grid and any(one.region for one in cells)):
            return
        columns, thick = self.board.columns, self.theme.space.hair
        column = cell % columns
        sides = (
            (cell - 1 if column else -1, QRect(box.x(), box.y(), thick, box.height())),
            (
                cell + 1 if column + 1 < columns else -1,
                QRect(box.right() + 1 - thick, box.y(), thick, box.height()),
            ),
            (cell - columns, QRect(box.x(), box.y(), box.width(), thick)),
            (cell + columns, QRect(box.x(), box.bottom() + 1 - thick, box.width(), thick)),
        )
        for other, strip in sides:
            if not 0 <= other < len(cells) or cells[other].region != cells[cell].region:
                painter.fillRect(strip, QColor(colours.ink))

    @property
    def _has_corner_labels(self) -> bool:
        return self.is_grid and any(cell.label for cell in self.board.cells)

    @property
    def _ideal_side(self) -> int:
        return (
            self._least_side
            + self.theme.space.tight
            + self._has_corner_labels * self.theme.text.small * 3 // 4
        )

    @property
    def _least_side(self) -> int:
        """Large enough to hit and to read."""
        return max(self.theme.space.target, self.theme.text.reading * 2)

    @property
    def _gap(self) -> int:
        return 0 if self.is_grid else self.theme.space.tight

    @property
    def _left(self) -> int:
        return self.theme.text.small * 5 // 4 if self.is_grid else 0

    @property
    def _top(self) -> int:
        labelled = self.is_grid or any(cell.label for cell in self.board.cells)
        return self.theme.text.small * 3 // 2 if labelled else 0


def write(
    painter: QPainter, text: str, box: QRect, font: QFont, colour: str, *, in_corner: bool = False
) -> None:
    """Narrowed if it must be, since a cell cannot grow."""
    if (wide := QFontMetrics(font).horizontalAdvance(text)) > box.width():
        font = QFont(font)
        font.setStretch(100 * box.width() // wide)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    # A line of some fonts is far taller than its capitals.
    capitals = QFontMetrics(font).capHeight()
    left = box.x() + (0 if in_corner else (box.width() - min(wide, box.width())) // 2)
    painter.drawText(left, box.y() + (capitals + 1 if in_corner else (box.height() + capitals) // 2), text)
