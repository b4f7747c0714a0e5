"""A line with each value written on its point. Where room is short, bars stand in."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from tutor.model.chart_pictures import BarChart, LineChart, Series
from tutor.pictures.charts.axis import PLOT_EMS, axis
from tutor.pictures.charts.bars import bar_chart
from tutor.pictures.drawing import Box, Placed, Shape
from tutor.pictures.kit import Kit, polyline, rounded, tint


def line_chart(kit: Kit, picture: LineChart, width: float) -> Box:
    slot, colour = width / len(picture.values), kit.style.sets[0]
    marks = [_mark(kit, str(value), colour) for value in picture.values]
    labels = axis(kit, picture.categories, width)
    if not labels or max(mark.width for mark in marks) + 0.5 * kit.em > slot:
        return bar_chart(
            kit, BarChart(picture.title, picture.categories, (Series("", picture.values),)), width
        )
    half, scale = marks[0].height / 2, PLOT_EMS * kit.em / (max(picture.values) or 1)
    # Zero is half a mark above the labels, so that no mark can cover them.
    zero = half + PLOT_EMS * kit.em
    points = [((at + 0.5) * slot, zero - value * scale) for at, value in enumerate(picture.values)]
    guide = kit.pen(tint(kit.style.line, 0.4), 0.06)
    parts: list[Placed] = [
        *((0, 0, Shape(polyline((x, y), (x, zero + half)), guide)) for x, y in points),
        (0, 0, Shape(polyline(*points), kit.pen(colour, 0.16), role="line")),
        *((x - mark.width / 2, y - half, mark) for (x, y), mark in zip(points, marks, strict=True)),
        (0, zero + half, labels),
    ]
    return Box(width, zero + half + labels.height, tuple(parts))


def _mark(kit: Kit, text: str, colour: str) -> Box:
    label, pen = kit.bold.set(text, kit.style.ink), kit.pen(colour, 0.1)
    width, height, inset = label.width + 0.6 * kit.em, label.height + 0.25 * kit.em, pen.widthF() / 2
    edge = rounded(QRectF(inset, inset, width - 2 * inset, height - 2 * inset), 0.45 * kit.em)
    frame = Shape(edge, pen, QColor(kit.style.surface), role="point")
    return Box(width, height, ((0, 0, frame), (0.3 * kit.em, 0.125 * kit.em, label)))
