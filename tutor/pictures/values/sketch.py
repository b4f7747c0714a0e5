"""A figure of straight lines, in which shapes are to be counted."""

from PySide6.QtGui import QPainterPath

from tutor.model.value_pictures import Point, Shading, Sketch
from tutor.pictures.boxes import CENTRE, column, flow
from tutor.pictures.drawing import Box, Placed, Shape
from tutor.pictures.kit import Kit, polyline, tint

_ALONE_EMS, _SHADED_EMS = (20, 12), (8, 5.5)  # the most room across, and down


def sketch(kit: Kit, picture: Sketch, width: float) -> Box:
    right, bottom = (max(end[axis] for segment in picture.segments for end in segment) for axis in (0, 1))
    across, down = _SHADED_EMS if picture.shadings else _ALONE_EMS
    inset, room = 0.2 * kit.em, min(width, across * kit.em)
    scale = min((room - 2 * inset) / right, down * kit.em / bottom)

    def path(*points: Point) -> QPainterPath:
        return polyline(*((inset + x * scale, inset + y * scale) for x, y in points))

    def drawn(*over: Shape) -> Box:
        pen = kit.pen(kit.style.ink, 0.07 if over else 0.1)
        lines = (Shape(path(*segment), pen, role="segment") for segment in picture.segments)
        parts: tuple[Placed, ...] = tuple((0, 0, shape) for shape in (*lines, *over))
        return Box(right * scale + 2 * inset, bottom * scale + 2 * inset, parts)

    def shaded(shading: Shading) -> Box:
        outline, colour = path(*shading.corners), kit.style.sets[0]
        outline.closeSubpath()
        figure = drawn(Shape(outline, kit.pen(colour, 0.18), tint(colour, 0.35), role="shading"))
        return column(
            [figure, kit.small.set(shading.caption, kit.style.ink, room, CENTRE)], 0.2 * kit.em, CENTRE
        )

    return flow([*map(shaded, picture.shadings)] or [drawn()], width, kit.em, kit.gap)
