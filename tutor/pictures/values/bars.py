"""Quantities as bars on one scale, each under its label."""

from PySide6.QtCore import QRectF

from tutor.model.value_pictures import Bar, Bars
from tutor.pictures.boxes import column, flow
from tutor.pictures.drawing import Box, Placed, Shape
from tutor.pictures.kit import Kit, rounded, tint
from tutor.pictures.values.pieces import captioned

_LONGEST_EMS = 34


def bars(kit: Kit, picture: Bars, width: float) -> Box:
    inset, height = 0.1 * kit.em, 0.9 * kit.em
    longest = max(sum(bar.parts) for bar in picture.bars) or 1
    scale = (min(width, _LONGEST_EMS * kit.em) - 2 * inset) / longest

    def drawn(bar: Bar) -> Box:
        parts: list[Placed] = []
        left = inset
        for place, part in enumerate(bar.parts):
            colour = kit.style.sets[place % 2]
            edge = rounded(QRectF(left, inset, part * scale, height), 0.15 * kit.em)
            parts.append((0, 0, Shape(edge, kit.pen(colour, 0.08), tint(colour, 0.3), role="bar")))
            left += part * scale
        label = kit.plain.set(f"{bar.label}:", kit.style.ink, width)
        heading = flow([label, kit.bold.set(bar.amount, kit.style.ink, width)], width, 0.4 * kit.em, 0)
        return column([heading, Box(width, height + 2 * inset, tuple(parts))], 0.1 * kit.em)

    body = column([drawn(bar) for bar in picture.bars], 0.4 * kit.em)
    return captioned(kit, body, width, verdict=picture.verdict)
