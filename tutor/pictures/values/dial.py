"""A clock face, with dashed hands where an option would put them."""

from PySide6.QtGui import QColor

from tutor.model.value_pictures import Dial
from tutor.pictures.boxes import column
from tutor.pictures.drawing import Box, Placed, Shape
from tutor.pictures.kit import Kit, polyline
from tutor.pictures.values.pieces import captioned, disc, towards

_MOST_EMS = 12


def dial(kit: Kit, picture: Dial, width: float) -> Box:
    side = min(width, _MOST_EMS * kit.em)
    centre = side / 2
    radius = centre - 1.4 * kit.em  # the numerals stand outside, where no hand can cross them

    def ray(
        degrees: float, start: float, end: float, colour: str, ems: float, dashed: bool = False
    ) -> Placed:
        pen = kit.pen(colour, ems)
        if dashed:
            pen.setDashPattern((2, 2))
        ends = (towards(degrees, share * radius, centre) for share in (start, end))
        return 0, 0, Shape(polyline(*ends), pen)

    face = Shape(disc(centre, centre, radius), kit.pen(kit.style.line, 0.09), QColor(kit.style.surface))
    parts: list[Placed] = [(0, 0, face), *(ray(30 * hour, 0.9, 1, kit.style.ink, 0.08) for hour in range(12))]
    for hour in (3, 6, 9, 12):
        numeral = kit.small.set(str(hour), kit.style.ink)
        x, y = towards(30 * hour, radius + 0.75 * kit.em, centre)
        parts.append((x - numeral.width / 2, y - numeral.height / 2, numeral))
    parts += [ray(angle, 0, 0.7, kit.style.bad, 0.12, dashed=True) for angle in picture.supposed]
    parts += [
        ray(picture.hour_hand, 0, 0.55, kit.style.ink, 0.26),
        ray(picture.minute_hand, 0, 0.84, kit.style.ink, 0.14),
    ]
    caption = kit.plain.set(picture.caption, kit.style.muted, width)
    return captioned(kit, column([Box(side, side, tuple(parts)), caption], 0.2 * kit.em), width)
