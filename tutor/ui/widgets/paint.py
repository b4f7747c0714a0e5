"""Shapes that several widgets draw."""

from enum import Enum
from itertools import starmap

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from tutor.ui.style.theme import Theme


class Mark(Enum):
    """Strokes in a unit square: drawn, so that they look the same in any font."""

    TICK = (((0.12, 0.55), (0.38, 0.8), (0.88, 0.22)),)
    CROSS = (((0.2, 0.2), (0.8, 0.8)), ((0.8, 0.2), (0.2, 0.8)))
    DASH = (((0.2, 0.5), (0.8, 0.5)),)
    BACK = (((0.45, 0.15), (0.1, 0.5), (0.45, 0.85)), ((0.1, 0.5), (0.92, 0.5)))
    ENTER = (((0.35, 0.35), (0.08, 0.6), (0.35, 0.85)), ((0.08, 0.6), (0.9, 0.6), (0.9, 0.18)))

    @staticmethod
    def of(good: bool) -> "Mark":
        return Mark.TICK if good else Mark.CROSS


def smooth_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def draw_mark(painter: QPainter, mark: Mark, left: float, middle: float, side: float, colour: str) -> None:
    pen = QPen(QColor(colour), side / 7)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    origin = QPointF(left, middle - side / 2)
    for stroke in mark.value:
        painter.drawPolyline([origin + point * side for point in starmap(QPointF, stroke)])


def draw_box(
    painter: QPainter, rect: QRect, radius: float, fill: str | None, border: str | None = None, width: int = 1
) -> None:
    painter.setPen(QPen(QColor(border), width) if border else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    inset = width / 2 if border else 0
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius)


def draw_focus(painter: QPainter, rect: QRect, theme: Theme) -> None:
    """Dark outside and light inside, so that it shows on any fill."""
    hair = theme.space.hair
    draw_box(painter, rect, theme.space.radius, None, theme.colours.surface, 2 * hair + 1)
    draw_box(painter, rect, theme.space.radius, None, theme.colours.focus, hair + 1)


def draw_lit(painter: QPainter, rect: QRect, theme: Theme) -> None:
    """A line that is being pointed at: an arrowhead at its edge, as well as a colour."""
    space, middle = theme.space, rect.center().y()
    draw_box(painter, rect.adjusted(0, 1, 0, -1), space.tight, theme.colours.lit, theme.colours.lit_line)
    wide = space.tight + space.hair
    painter.setBrush(QColor(theme.colours.lit_line))
    painter.drawPolygon([QPointF(1, middle - wide), QPointF(1 + wide, middle), QPointF(1, middle + wide)])


def draw_bar(painter: QPainter, rect: QRect, fraction: float, theme: Theme) -> None:
    radius = rect.height() / 2
    draw_box(painter, rect, radius, theme.colours.track)
    if fraction > 0:
        filled = QRect(rect.x(), rect.y(), max(rect.height(), round(rect.width() * fraction)), rect.height())
        draw_box(painter, filled, radius, theme.colours.accent)
