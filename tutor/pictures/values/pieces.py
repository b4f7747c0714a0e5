"""What several of these pictures share."""

from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath

from tutor.model.value_pictures import Verdict
from tutor.pictures.boxes import CENTRE, column
from tutor.pictures.drawing import NOTHING, Box, Shape
from tutor.pictures.kit import Face, Kit, rounded, tint


def frame(kit: Kit, width: float, height: float, colour: str | None = None) -> Shape:
    """With tighter corners than a card's, and a heavier edge if it has a colour."""
    pen = kit.pen(colour or kit.style.line, 0.12 if colour else 0.06)
    inset = pen.widthF() / 2
    edge = rounded(QRectF(inset, inset, width - 2 * inset, height - 2 * inset), 0.3 * kit.em)
    return Shape(edge, pen, tint(colour, 0.08) if colour else QColor(kit.style.surface))


def chip(kit: Kit, text: str, face: Face, room: float, colour: str | None = None) -> Box:
    side, above = 0.4 * kit.em, 0.2 * kit.em
    label = face.set(text, kit.style.ink, room - 2 * side, CENTRE)
    width, height = max(label.width + 2 * side, 1.8 * kit.em), label.height + 2 * above
    return Box(
        width, height, ((0, 0, frame(kit, width, height, colour)), ((width - label.width) / 2, above, label))
    )


def disc(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def towards(degrees: float, distance: float, centre: float = 0) -> tuple[float, float]:
    """Clockwise from straight up."""
    return centre + distance * sin(radians(degrees)), centre - distance * cos(radians(degrees))


def captioned(kit: Kit, body: Box, width: float, title: str = "", verdict: Verdict | None = None) -> Box:
    foot = kit.verdict(verdict.holds, verdict.text, width) if verdict else NOTHING
    whole = column([kit.plain.set(title, kit.style.muted, width), body, foot], 0.4 * kit.em)
    return Box(width, whole.height, whole.parts)
