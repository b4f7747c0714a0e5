"""Tables and charts, judged by where their text and shapes end up."""

from dataclasses import replace
from math import cos, radians, sin
from typing import get_args

import pytest
from PySide6.QtCore import QPointF

from tests.pictures import test_pictures
from tests.pictures.test_pictures import assert_legible, shapes, texts
from tests.questions.puzzles.values.sample import forms_of, made_by
from tutor.model.chart_pictures import BarChart, ChartPicture, DataTable, LineChart, PieChart, Series, Slice
from tutor.pictures.drawing import Shape
from tutor.pictures.layout import lay_out

SIZES = [(15, 300), (15, 430), (15, 570), (15, 1000), (30, 300), (30, 570), (30, 1000)]
MONTHS = ("agosto", "settembre", "ottobre", "novembre")
SERIES = (Series("biglietti interi", (145, 30, 80, 160)), Series("biglietti ridotti", (60, 125, 85, 40)))
style = test_pictures.style


def pictures():
    return [one.passages[-1].picture for form in forms_of("data") for one in made_by(form, "it", 10)]


def written(picture):
    if isinstance(picture, PieChart):
        return [f"{one.label}: {one.written}" for one in picture.slices]
    series = [Series("", picture.values)] if isinstance(picture, LineChart) else picture.series
    names = [one.name for one in series if len(series) > 1]
    return [*picture.categories, *names, *(str(value) for one in series for value in one.values)]


def test_the_sample_has_every_kind():
    assert set(map(type, pictures())) == set(get_args(ChartPicture))


@pytest.mark.parametrize(("pixels", "width"), SIZES)
def test_every_value_is_written_and_nothing_overlaps_or_is_cut_off(style, pixels, width):
    for picture in pictures():
        drawing = lay_out(picture, style(pixels), width)
        assert_legible(drawing, width, [picture.title, *written(picture)])
        marks = shapes(drawing, "bar") + shapes(drawing, "slice")
        assert not any(
            mark.intersects(box.adjusted(1, 1, -1, -1)) for mark in marks for _, box in texts(drawing)
        )


@pytest.mark.parametrize(("width", "length", "across"), [(570, "height", "x"), (200, "width", "y")])
def test_bars_start_from_zero_and_stand_by_their_values(style, width, length, across):
    drawing = lay_out(BarChart("Biglietti", MONTHS, SERIES), style(15), width)
    labels, scales = dict(texts(drawing)), []
    for value in (value for one in SERIES for value in one.values):
        centre = getattr(labels[str(value)].center(), across)()
        boxes = (one.boundingRect() for one in shapes(drawing, "bar"))
        (bar,) = (box for box in boxes if abs(getattr(box.center(), across)() - centre) < 1)
        scales.append(getattr(bar, length)() / value)
    assert scales == pytest.approx([scales[0]] * len(scales))


def test_points_are_to_scale_above_their_periods(style):
    values = SERIES[0].values
    boxes = dict(texts(lay_out(LineChart("Biglietti", MONTHS, values), style(15), 570)))
    points = [boxes[str(value)].center() for value in values]
    assert [one.x() for one in points] == pytest.approx([boxes[one].center().x() for one in MONTHS], abs=1)
    slopes = [
        (one.y() - points[0].y()) / (value - values[0])
        for one, value in zip(points[1:], values[1:], strict=True)
    ]
    assert slopes[0] < 0 and slopes == pytest.approx([slopes[0]] * 3)


def test_a_cell_is_in_its_row_and_column(style):
    boxes = dict(texts(lay_out(DataTable("Biglietti", MONTHS, SERIES), style(15), 570)))
    cell = boxes["85"].center()
    assert (cell.x(), cell.y()) == pytest.approx(
        (boxes[SERIES[1].name].center().x(), boxes["ottobre"].center().y()), abs=1
    )


def test_slices_have_their_shares_and_differ_without_colour(style):
    shares = (5, 15, 45, 25, 10)
    pie = PieChart("Mezzi", tuple(Slice(f"n{one}", one, f"{one}%") for one in shares))
    grey = replace(style(15), sets=("#444444",) * 3)
    drawing = lay_out(pie, grey, 570)
    slices = shapes(drawing, "slice")
    centre = QPointF(slices[0].elementAt(0).x, slices[0].elementAt(0).y)
    ring = [
        centre + 40 * QPointF(sin(radians(3.6 * at + 1.8)), -cos(radians(3.6 * at + 1.8)))
        for at in range(100)
    ]
    assert tuple(sum(map(one.contains, ring)) for one in slices) == shares
    looks = []
    for leaf in (leaf for *_, leaf in drawing.box.leaves() if isinstance(leaf, Shape)):
        if leaf.role == "slice":
            looks.append((leaf.fill.alpha(),))
        elif leaf.role == "pattern" and len(looks[-1]) == 1:
            ends = [leaf.path.elementAt(at) for at in range(leaf.path.elementCount())]
            slopes = {round((b.y - a.y) / (b.x - a.x)) for a, b in zip(ends[::2], ends[1::2], strict=True)}
            looks[-1] += (frozenset(slopes),)
    assert len(set(looks)) == len(shares)
