"""Two or three circles with a number in each region, or a list of the regions where circles do not fit."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from tutor.model.clue_pictures import CountDiagram, Region
from tutor.pictures.boxes import CENTRE, END, START, column, flow, within
from tutor.pictures.clues.tags import tag, tag_width
from tutor.pictures.drawing import Box, Placed, Shape
from tutor.pictures.kit import Kit, tint

Point = tuple[float, float]
# In radii: the centres of the circles, and where the number of each region but the outside goes.
_CENTRES: dict[int, Sequence[Point]] = {2: ((-0.55, 0), (0.55, 0)), 3: ((-0.5, 0), (0.5, 0), (0, 0.866))}
_SPOTS: dict[int, Sequence[Point]] = {
    2: ((-1, 0), (1, 0), (0, 0)),
    3: ((-0.95, -0.2), (0.95, -0.2), (0, -0.4), (0, 1.38), (-0.65, 0.66), (0.65, 0.66), (0, 0.27)),
}
_RADII_PER_TAG = {2: 1.35, 3: 1.9}  # so that the widest number stays inside the narrowest region


def count_diagram(kit: Kit, picture: CountDiagram, width: float) -> Box:
    sets, outside = len(picture.sets), picture.regions[0]
    widest = max(2.2 * kit.em, *(tag_width(kit, region.amount) for region in picture.regions[1:]))
    radius = max(_RADII_PER_TAG[sets] * widest, (3.2 if sets == 2 else 4.8) * kit.em)
    across = 2 * radius * (1 + _CENTRES[sets][1][0]) + 0.2 * kit.em
    if across > width:
        order = sorted(range(len(picture.regions)), key=lambda at: (at == 0, at.bit_count()))
        return column([_listed(kit, picture.regions[at], width) for at in order], 0.3 * kit.em)
    half = across / 2 - 0.3 * kit.em
    left, right, *below = (
        kit.bold.set(name, kit.style.sets[at], half, (START, END, CENTRE)[at])
        for at, name in enumerate(picture.sets)
    )
    top = Box(across, max(left.height, right.height), ((0, 0, left), (across - right.width, 0, right)))
    last = _listed(kit, outside, width)
    parts = [
        top,
        _circles(kit, picture, radius, across),
        *below,
        within(last, max(across, last.width), last.height, END),
    ]
    return column(parts, 0.2 * kit.em, CENTRE)


def _circles(kit: Kit, picture: CountDiagram, radius: float, across: float) -> Box:
    sets, middle, top = len(picture.sets), across / 2, radius + 0.1 * kit.em
    parts: list[Placed] = []
    for at, (x, y) in enumerate(_CENTRES[sets]):
        path = QPainterPath()
        path.addEllipse(QPointF(middle + x * radius, top + y * radius), radius, radius)
        parts.append((0, 0, Shape(path, kit.set_pen(at), tint(kit.style.sets[at], 0.06), role=f"set {at}")))
    for region, (x, y) in zip(picture.regions[1:], _SPOTS[sets], strict=True):
        number = _number(kit, region)
        parts.append((middle + x * radius - number.width / 2, top + y * radius - number.height / 2, number))
    return Box(across, 2 * top + _CENTRES[sets][-1][1] * radius, tuple(parts))


def _number(kit: Kit, region: Region) -> Box:
    return tag(kit, region.amount, True) if region.marked else kit.plain.set(region.amount, kit.style.ink)


def _listed(kit: Kit, region: Region, width: float) -> Box:
    return flow(
        [kit.plain.set(f"{region.name}:", kit.style.ink, width), _number(kit, region)], width, 0.4 * kit.em, 0
    )
