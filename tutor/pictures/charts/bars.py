"""Bars from zero: upright, or lying under their labels where room is short."""

from PySide6.QtCore import QRectF

from tutor.model.chart_pictures import BarChart
from tutor.pictures.boxes import column, row
from tutor.pictures.charts.axis import PLOT_EMS, axis
from tutor.pictures.charts.fills import filled, legend_entry
from tutor.pictures.drawing import Box, Placed
from tutor.pictures.kit import Kit, rounded

_THICKEST_EMS = 2.8


def bar_chart(kit: Kit, picture: BarChart, width: float) -> Box:
    values = [[kit.bold.set(str(value), kit.style.ink) for value in one.values] for one in picture.series]
    widest = max(label.width for labels in values for label in labels)
    largest = max(value for one in picture.series for value in one.values) or 1
    body = _upright(kit, picture, values, widest, largest, width) or _lying(
        kit, picture, values, widest, largest, width
    )
    named = enumerate(picture.series) if len(picture.series) > 1 else ()
    return kit.with_legend(body, [legend_entry(kit, at, one.name, width) for at, one in named])


def _upright(
    kit: Kit, picture: BarChart, values: list[list[Box]], widest: float, largest: int, width: float
) -> Box | None:
    slot, count = width / len(picture.categories), len(picture.series)
    thickness = min(_THICKEST_EMS * kit.em, (slot - 0.5 * kit.em) / count)
    if thickness < widest + 0.15 * kit.em or not (labels := axis(kit, picture.categories, width)):
        return None
    base = PLOT_EMS * kit.em + kit.bold.height
    parts: list[Placed] = []
    for number, series in enumerate(picture.series):
        for at, (value, label) in enumerate(zip(series.values, values[number], strict=True)):
            left = (at + 0.5) * slot + (number - count / 2) * thickness
            height = PLOT_EMS * kit.em * value / largest
            parts += filled(kit, rounded(QRectF(left, base - height, thickness, height), 0), number, "bar")
            parts.append((left + (thickness - label.width) / 2, base - height - label.height, label))
    return Box(width, base + labels.height, (*parts, (0, base, labels)))


def _lying(
    kit: Kit, picture: BarChart, values: list[list[Box]], widest: float, largest: int, width: float
) -> Box:
    gap, inset, thickness = 0.3 * kit.em, 0.06 * kit.em, 0.9 * kit.em
    scale = (width - widest - gap - 2 * inset) / largest

    def bar(number: int, at: int) -> Box:
        length = picture.series[number].values[at] * scale
        shapes = filled(kit, rounded(QRectF(inset, inset, length, thickness), 0), number, "bar")
        return row([Box(length + 2 * inset, thickness + 2 * inset, tuple(shapes)), values[number][at]], gap)

    groups = [
        column([kit.plain.set(name, kit.style.ink, width), *(bar(n, at) for n in range(len(values)))], 0)
        for at, name in enumerate(picture.categories)
    ]
    whole = column(groups, 0.4 * kit.em)
    return Box(width, whole.height, whole.parts)
