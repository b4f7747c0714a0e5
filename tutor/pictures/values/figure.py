"""One figure in its square. Every size is a share of the side, so that it looks the same large or small."""

from collections.abc import Iterator

from PySide6.QtGui import QColor, QPainterPath, QPen, QTransform

from tutor.model.value_pictures import Figure, Outline, Stroke
from tutor.pictures.drawing import Box, Placed, Shape
from tutor.pictures.kit import Kit, polyline
from tutor.pictures.values.pieces import disc, frame, towards

Point = tuple[float, float]

_CORNERS: dict[Outline, tuple[Point, ...]] = {
    "triangle": ((0, -0.9), (1, 0.85), (-1, 0.85)),
    "square": ((-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)),
    "rhombus": ((0, -1.1), (0.7, 0), (0, 1.1), (-0.7, 0)),
    "star": tuple(towards(36 * point, 0.56 if point % 2 else 1.12) for point in range(10)),
    "arrow": ((0, -1.1), (0.7, -0.1), (0.28, -0.1), (0.28, 1), (-0.28, 1), (-0.28, -0.1), (-0.7, -0.1)),
}
# For each count: the radius of a shape, and the centres, as on a die.
_SPOTS: dict[int, tuple[float, tuple[Point, ...]]] = {
    1: (0.27, ((0, 0),)),
    2: (0.17, ((-0.21, 0), (0.21, 0))),
    3: (0.16, ((0, -0.2), (-0.21, 0.2), (0.21, 0.2))),
    4: (0.16, ((-0.21, -0.21), (0.21, -0.21), (-0.21, 0.21), (0.21, 0.21))),
    5: (0.125, ((-0.28, -0.28), (0.28, -0.28), (0, 0), (-0.28, 0.28), (0.28, 0.28))),
    6: (0.12, tuple((x, y) for y in (-0.18, 0.18) for x in (-0.29, 0, 0.29))),
}
_RIM: tuple[Point, ...] = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_LINES: dict[Stroke, tuple[Point, ...]] = {
    "horizontal": ((-1, 0), (1, 0)),
    "vertical": ((0, -1), (0, 1)),
    "rising": ((-1, 1), (1, -1)),
    "falling": ((-1, -1), (1, 1)),
    "diamond": ((0, -1), (1, 0), (0, 1), (-1, 0), (0, -1)),
}


def figure_square(kit: Kit, figure: Figure, side: float, colour: str | None = None) -> Box:
    pen = kit.pen(kit.style.ink, 0.02 * side / kit.em)
    inside = [*_shapes(kit, figure, side, pen), *_marks(kit, figure, side), *_strokes(kit, figure, side)]
    parts: list[Placed] = [(side / 2, side / 2, shape) for shape in inside]
    return Box(side, side, ((0, 0, frame(kit, side, side, colour)), *parts))


def _shapes(kit: Kit, figure: Figure, side: float, pen: QPen) -> Iterator[Shape]:
    if figure.shape is None:
        return
    share, centres = _SPOTS[figure.count]
    radius = share * side * (1 if figure.dot is None and figure.hoop is None else 0.72)
    if figure.shape == "circle":
        unit = disc(0, 0, 0.95)
    else:
        unit = polyline(*_CORNERS[figure.shape])
        unit.closeSubpath()
    turned = QTransform().rotate(45 * figure.direction).scale(radius, radius).map(unit)
    inside = QColor(kit.style.ink if figure.fill == "solid" else kit.style.surface)
    for x, y in centres:
        path = turned.translated(x * side, y * side)
        yield Shape(path, pen, inside, role="shape")
        if figure.fill == "striped":
            stripes = _stripes(radius, side).translated(x * side, y * side)
            yield Shape(stripes, kit.pen(kit.style.ink, 0.013 * side / kit.em), clip=path, role="stripes")


def _stripes(radius: float, side: float) -> QPainterPath:
    """Slanted so as to run along no edge of any shape, however it is turned."""
    pitch, reach, path = max(0.05 * side, 3.2), 1.25 * radius, QPainterPath()
    for line in range(-int(reach / pitch), int(reach / pitch) + 1):
        path.addPath(polyline((-reach, line * pitch), (reach, line * pitch)))
    return QTransform().rotate(-22).map(path)


def _marks(kit: Kit, figure: Figure, side: float) -> Iterator[Shape]:
    """The dot fits inside the hoop, so the two can share a place."""
    reach, size = 0.355 * side, 0.052 * side
    if figure.dot is not None:
        x, y = _RIM[figure.dot]
        yield Shape(disc(x * reach, y * reach, size), fill=QColor(kit.style.ink), role="dot")
    if figure.hoop is not None:
        x, y = _RIM[figure.hoop]
        pen = kit.pen(kit.style.ink, 0.022 * side / kit.em)
        yield Shape(disc(x * reach, y * reach, 1.85 * size), pen, role="hoop")


def _strokes(kit: Kit, figure: Figure, side: float) -> Iterator[Shape]:
    reach, pen = 0.38 * side, kit.pen(kit.style.ink, 0.028 * side / kit.em)
    for stroke in figure.strokes:
        if stroke == "ring":
            yield Shape(disc(0, 0, 0.42 * reach), pen, role=stroke)
        else:
            yield Shape(polyline(*((x * reach, y * reach) for x, y in _LINES[stroke])), pen, role=stroke)
