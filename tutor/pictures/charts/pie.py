"""Slices told apart by pattern. The legend has every share, and so has the rim where there is room."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from tutor.model.chart_pictures import PieChart
from tutor.pictures.boxes import column, row
from tutor.pictures.charts.fills import filled, legend_entry
from tutor.pictures.drawing import Box, Placed
from tutor.pictures.kit import Kit
from tutor.pictures.values.pieces import towards

_RADIUS_EMS = 5.5


def pie_chart(kit: Kit, picture: PieChart, width: float) -> Box:
    entries = [
        legend_entry(kit, at, f"{one.label}: {one.written}", width) for at, one in enumerate(picture.slices)
    ]
    legend, disc = column(entries, 0.35 * kit.em), _disc(kit, picture, width)
    beside = row([disc, legend], 1.5 * kit.em)
    return beside if beside.width <= width else column([disc, legend], kit.gap)


def _disc(kit: Kit, picture: PieChart, width: float) -> Box:
    labels, gap = [kit.bold.set(one.written, kit.style.ink) for one in picture.slices], 0.35 * kit.em
    radius, across, down = _RADIUS_EMS * kit.em, max(one.width for one in labels) + gap, kit.bold.height + gap
    if 2 * (radius + across) > width:
        labels, across, down = [], 0.1 * kit.em, 0.1 * kit.em
        radius = min(radius, width / 2 - across)
    x, y, whole = across + radius, down + radius, sum(one.share for one in picture.slices)
    parts: list[Placed] = []
    start = 0.0
    for at, one in enumerate(picture.slices):
        sweep, wedge = 360 * one.share / whole, QPainterPath(QPointF(x, y))
        wedge.arcTo(QRectF(across, down, 2 * radius, 2 * radius), 90 - start, -sweep)
        wedge.closeSubpath()
        parts += filled(kit, wedge, at, "slice")
        for label in labels[at : at + 1]:
            dx, dy = towards(start + sweep / 2, 1)
            left = x + dx * (radius + gap + label.width / 2) - label.width / 2
            parts.append((left, y + dy * (radius + gap + label.height / 2) - label.height / 2, label))
        start += sweep
    return Box(2 * x, 2 * y, tuple(parts))
