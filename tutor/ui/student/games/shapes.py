"""The pieces of the games, drawn in a unit square. They differ in outline, never in colour alone."""

from itertools import pairwise
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from tutor.games.board import Shape
from tutor.ui.style.theme import Colours

_MIDDLE = QPointF(0.5, 0.5)
_CROWN = ((0.24, 0.76), (0.14, 0.32), (0.35, 0.52), (0.5, 0.2), (0.65, 0.52), (0.86, 0.32), (0.76, 0.76))


def draw_shape(
    painter: QPainter, shape: Shape, box: QRectF, colours: Colours, *, hollow: bool = False
) -> None:
    ink = QColor(colours.ink)
    # A black disc is the darker one on a dark theme too, where both keep a light outline.
    dark, light = sorted((ink, QColor(colours.surface)), key=QColor.lightness)
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(box.width(), box.height())
    painter.setPen(QPen(ink, 0.05, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(QColor(colours.surface) if hollow else ink)
    match shape:
        case "dark-disc" | "light-disc":
            painter.setBrush(dark if shape == "dark-disc" else light)
            painter.drawEllipse(_MIDDLE, 0.32, 0.32)
        case "lamp":
            painter.setPen(QPen(QColor(colours.lit_line), 0.06, c=Qt.PenCapStyle.RoundCap))
            painter.setBrush(QColor(colours.lit_line))
            painter.drawEllipse(_MIDDLE, 0.13, 0.13)
            _rays(painter, 0.26, 0.36)
        case "mine":
            painter.drawEllipse(_MIDDLE, 0.2, 0.2)
            _rays(painter, 0, 0.32)
        case "queen":
            painter.drawPolygon([QPointF(*point) for point in _CROWN])
        case "cross":
            painter.setPen(QPen(QColor(colours.muted), 0.06, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(QPointF(0.36, 0.36), QPointF(0.64, 0.64))
            painter.drawLine(QPointF(0.64, 0.36), QPointF(0.36, 0.64))
        case "ring":
            painter.setPen(QPen(QColor(colours.accent), 0.06))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(_MIDDLE, 0.35, 0.35)
        case "strike":
            painter.setPen(QPen(QColor(colours.muted), 0.04, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(QPointF(0.2, 0.2), QPointF(0.8, 0.8))
            painter.drawLine(QPointF(0.8, 0.2), QPointF(0.2, 0.8))
        case "cut":
            painter.setPen(QPen(QColor(colours.accent), 0.1, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(QPointF(0.6, 0.16), QPointF(0.4, 0.84))
        case "wall":
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.muted))
            for row, edges in enumerate(((0, 0.5, 1), (0, 0.25, 0.75, 1), (0, 0.5, 1))):
                for left, right in pairwise(edges):
                    painter.drawRect(
                        QRectF(0.08 + left * 0.88, 0.08 + row * 0.293, (right - left) * 0.88 - 0.04, 0.253)
                    )
        case "robot":
            painter.drawRoundedRect(QRectF(0.25, 0.36, 0.5, 0.4), 0.08, 0.08)
            painter.drawLine(QPointF(0.5, 0.36), QPointF(0.5, 0.22))
            painter.drawEllipse(QPointF(0.5, 0.2), 0.03, 0.03)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.surface))
            for eye in (0.39, 0.61):
                painter.drawEllipse(QPointF(eye, 0.52), 0.065, 0.065)
        case "star":
            painter.setPen(QPen(QColor(colours.lit_line), 0.04, j=Qt.PenJoinStyle.RoundJoin))
            painter.setBrush(QColor(colours.lit))
            painter.drawPolygon([_at(point / 10, (0.44, 0.2)[point % 2]) for point in range(10)])
    painter.restore()


def _rays(painter: QPainter, inner: float, outer: float) -> None:
    for ray in range(8):
        painter.drawLine(_at(ray / 8, inner), _at(ray / 8, outer))


def _at(turns: float, radius: float) -> QPointF:
    return _MIDDLE + QPointF(sin(2 * pi * turns), -cos(2 * pi * turns)) * radius
