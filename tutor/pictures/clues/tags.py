"""A name or a number in a frame."""

from collections.abc import Iterable
from math import inf

from PySide6.QtCore import QRectF

from tutor.pictures.boxes import CENTRE, flow, within
from tutor.pictures.drawing import Box, Shape
from tutor.pictures.kit import Kit, rounded, tint

MARGIN = 0.35  # in ems, on each side of the text


def tag_width(kit: Kit, text: str) -> float:
    return kit.bold.set(text, kit.style.ink).width + 2 * MARGIN * kit.em + 1


def tag(kit: Kit, text: str, marked: bool, width: float = inf, role: str = "tag") -> Box:
    """A marked one is bold, in a thick frame. An empty one is dashed."""
    width = tag_width(kit, text) if width == inf else width
    face = kit.bold if marked else kit.plain
    words = face.set(text, kit.style.ink, width - 2 * MARGIN * kit.em, CENTRE)
    height = max(words.height, face.height) + 0.5 * kit.em
    pen = kit.pen(kit.style.sets[0], 0.15) if marked else kit.pen(kit.style.line, 0.06)
    if not text:
        pen.setDashPattern((3, 3))
    inset = pen.widthF() / 2
    rect = rounded(QRectF(inset, inset, width - 2 * inset, height - 2 * inset), 0.4 * kit.em)
    shape = Shape(rect, pen, tint(kit.style.sets[0], 0.1) if marked else None, role=role)
    return Box(width, height, ((0, 0, shape), (0, 0, within(words, width, height))), (text,))


def initials_legend(kit: Kit, names: Iterable[str], width: float) -> Box:
    entries = [kit.small.set(f"{name[0]} = {name}", kit.style.muted, width) for name in names]
    return flow(entries, width, kit.em, 0)
