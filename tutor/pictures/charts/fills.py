"""Fills that differ by pattern as well as by colour, and their legend."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainterPath

from tutor.pictures.drawing import Box, Placed, Shape
from tutor.pictures.kit import Kit, polyline, rounded, tint

# The strength of the tint, and the slopes of the lines across it.
_PATTERNS = ((0.85, ()), (0.1, (1,)), (0.1, ()), (0.1, (1, -1)), (0.1, (0,)))
_PITCH_EMS = 0.42


def filled(kit: Kit, path: QPainterPath, pattern: int, role: str = "") -> list[Placed]:
    strength, slopes = _PATTERNS[pattern]
    colour, bounds, lines = kit.style.sets[pattern % len(kit.style.sets)], path.boundingRect(), QPainterPath()
    for slope in slopes:
        rise = slope * bounds.width()
        y = bounds.top() - abs(rise)
        while (y := y + _PITCH_EMS * kit.em) < bounds.bottom() + abs(rise):
            lines.addPath(polyline((bounds.left(), y), (bounds.right(), y - rise)))
    shapes = [
        Shape(path, fill=tint(colour, strength), role=role),
        *[Shape(lines, kit.pen(colour, 0.07), clip=path, role="pattern")] * bool(slopes),
        Shape(path, kit.pen(QColor(kit.style.ink), 0.06)),
    ]
    return [(0, 0, shape) for shape in shapes]


def legend_entry(kit: Kit, pattern: int, text: str, width: float) -> Box:
    side, inset = 1.2 * kit.em, 0.06 * kit.em
    square = rounded(QRectF(inset, inset, side - 2 * inset, side - 2 * inset), 0.1 * kit.em)
    swatch = Box(side, side, tuple(filled(kit, square, pattern)))
    return kit.captioned(swatch, text, kit.plain, kit.style.ink, width)
