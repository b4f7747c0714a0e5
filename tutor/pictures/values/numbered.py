"""Triangles, circles and tables with numbers in them."""

from collections.abc import Sequence

from PySide6.QtGui import QPainterPath

from tutor.model.value_pictures import NumberFigures
from tutor.pictures.boxes import column, flow, row, within
from tutor.pictures.drawing import Box, Placed, Shape
from tutor.pictures.kit import Kit, polyline
from tutor.pictures.values.pieces import disc, frame, towards

_SIDE_EMS, _CELL_EMS = 7.6, (3.2, 2)
# In sides: where each number goes.
_TRIANGLE = ((0.5, 0.1), (0.11, 0.9), (0.89, 0.9), (0.5, 0.6))
_CORNERS = ((0.5, 0.21), (0.14, 0.79), (0.86, 0.79), (0.5, 0.21))
_SECTORS = {3: (-60, 60, 180), 4: (-45, 45, -135, 135)}  # the middle of each, in degrees


def number_figures(kit: Kit, picture: NumberFigures, width: float) -> Box:
    last = len(picture.figures) - 1
    numbers = [
        [
            kit.bold.set(text, kit.style.sets[0] if (at, place) == (last, len(figure) - 1) else kit.style.ink)
            for place, text in enumerate(figure)
        ]
        for at, figure in enumerate(picture.figures)
    ]
    if picture.outline == "table":
        return column([_row(kit, one, width) for one in numbers], 0.15 * kit.em)
    side, draw = min(width, _SIDE_EMS * kit.em), _triangle if picture.outline == "triangle" else _circle
    return flow([draw(kit, one, side) for one in numbers], width, 1.2 * kit.em, kit.gap)


def _row(kit: Kit, numbers: Sequence[Box], width: float) -> Box:
    gap = min(0.15 * kit.em, width / 100)
    across, down = min(_CELL_EMS[0] * kit.em, width / len(numbers) - gap), _CELL_EMS[1] * kit.em
    cells = (
        Box(across, down, ((0, 0, frame(kit, across, down)), (0, 0, within(one, across, down))))
        for one in numbers
    )
    return row(list(cells), gap)


def _triangle(kit: Kit, numbers: Sequence[Box], side: float) -> Box:
    outline = polyline(*((x * side, y * side) for x, y in _CORNERS))
    return _filled(kit, outline, numbers, [(x * side, y * side) for x, y in _TRIANGLE], side)


def _circle(kit: Kit, numbers: Sequence[Box], side: float) -> Box:
    middle, radius, sectors = side / 2, 0.44 * side, _SECTORS[len(numbers)]
    outline = disc(middle, middle, radius)
    for degrees in sectors:
        outline.addPath(polyline((middle, middle), towards(degrees + 180 / len(sectors), radius, middle)))
    return _filled(kit, outline, numbers, [towards(one, 0.58 * radius, middle) for one in sectors], side)


def _filled(
    kit: Kit, outline: QPainterPath, numbers: Sequence[Box], spots: Sequence[tuple[float, float]], side: float
) -> Box:
    placed: list[Placed] = [
        (x - one.width / 2, y - one.height / 2, one) for one, (x, y) in zip(numbers, spots, strict=True)
    ]
    return Box(side, side, ((0, 0, Shape(outline, kit.pen(kit.style.ink, 0.09))), *placed))
