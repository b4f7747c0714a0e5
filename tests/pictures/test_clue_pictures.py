"""Pictures of real puzzles, judged by where their text and shapes end up."""

from dataclasses import replace
from math import atan2, tau

import pytest
from PySide6.QtGui import QColor, QFont

from tests.pictures import test_pictures
from tests.pictures.test_pictures import assert_legible, shapes, texts, zones_at
from tests.questions.puzzles.clues.sampling import TOPICS, cases, make
from tests.questions.puzzles.reading import pictures_in
from tutor.model.clue_pictures import (
    CountDiagram,
    Lineups,
    MarkedGrid,
    NoteGrid,
    Region,
    RoundTables,
    SeatingPlan,
)
from tutor.pictures.drawing import Shape
from tutor.pictures.layout import lay_out

SIZES = [(15, 300), (15, 570), (15, 1250), (22, 300), (30, 570), (45, 300), (45, 700), (45, 1250)]
NAMES = ("Ada", "Beatrice", "Leonardo", "Ugo", "Riccardo", "Zoe")
style = test_pictures.style


@pytest.fixture(scope="module")
def pictures():
    questions = [make(form, level, 0, "it") for topic in TOPICS for form, level in cases(topic)]
    feedback = [question.options[at].feedback for question in questions for at in (0, 1)]
    return [picture for one in feedback for picture in pictures_in(*one.blocks, *one.details)]


def words_of(picture):
    match picture:
        case MarkedGrid():
            return [text for heading, rows in picture.grid.groups for text in (heading, *rows)]
        case SeatingPlan():
            return [name for names in picture.names for name in names]
        case RoundTables():
            return [text for case in (*picture.cases, *picture.notes) for text in case]
        case CountDiagram():
            return [region.amount for region in picture.regions]
    return [name for case in picture.cases for name in case]


@pytest.mark.parametrize(("pixels", "width"), SIZES)
def test_nothing_overlaps_or_is_clipped(style, pictures, pixels, width):
    for picture in pictures:
        assert_legible(lay_out(picture, style(pixels), width), width, [*words_of(picture), picture.caption])


def test_spaced_letters_fit_too(style, pictures):
    spaced = style(15)
    spaced.font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 125)
    for picture in pictures:
        assert_legible(lay_out(picture, spaced, 400), 400, words_of(picture))


@pytest.mark.parametrize("sets", [2, 3])
@pytest.mark.parametrize("suffix", ["", "0%"])
def test_each_number_lies_wholly_in_its_region(style, sets, suffix):
    regions = tuple(Region("zona", f"{at + 1}{suffix}", True) for at in range(1 << sets))
    drawing = lay_out(CountDiagram(NAMES[:sets], regions, ""), style(15), 570)
    zone_at, boxes = zones_at(drawing, sets), dict(texts(drawing))
    for at, region in enumerate(regions):
        box = boxes[region.amount]
        corners = (box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight())
        assert set(map(zone_at, corners)) == {tuple(one for one in range(sets) if at >> one & 1)}


@pytest.mark.parametrize("seats", [5, 6])
def test_a_table_is_seated_clockwise_with_nobody_on_it(style, seats):
    drawing = lay_out(RoundTables((NAMES[:seats],), (), ""), style(15), 570)
    [table], boxes = shapes(drawing, "table"), dict(texts(drawing))
    offsets = [boxes[name].center() - table.boundingRect().center() for name in NAMES[:seats]]
    angles = [(atan2(one.y(), one.x()) - tau / 4 + 0.01) % tau for one in offsets]  # y runs down the screen
    assert angles == sorted(angles)
    assert not any(table.intersects(tag) for tag in shapes(drawing, "tag"))


@pytest.mark.parametrize(("width", "along"), [(700, "x"), (300, "y")])
def test_each_name_is_level_with_its_place(style, width, along):
    places = tuple(f"posto {number}" for number in range(1, 7))
    boxes = dict(texts(lay_out(Lineups(places, (NAMES,), (), ""), style(15), width)))
    for place, name in zip(places, NAMES, strict=True):
        assert getattr(boxes[place].center() - boxes[name].center(), along)() == pytest.approx(0, abs=1)


def test_a_name_on_a_plan_is_in_its_row_and_column(style):
    plan = SeatingPlan(("sopra", "sotto"), ("sinistra", "centro", "destra"), (NAMES[:3], NAMES[3:]), (), "")
    boxes = {text: box.center() for text, box in texts(lay_out(plan, style(15), 570))}
    for row, names in zip(plan.rows, plan.names, strict=True):
        for column, name in zip(plan.columns, names, strict=True):
            assert (boxes[name].x(), boxes[name].y()) == pytest.approx(
                (boxes[column].x(), boxes[row].y()), abs=1
            )


def test_a_mark_is_in_its_row_and_column(style):
    grid = NoteGrid(NAMES[:3], (("Animale", ("gatto", "cane", "criceto")),))
    drawing = lay_out(MarkedGrid(grid, (("...", "..o", "x.."),), ((0, 1, 2),)), style(15), 570)
    boxes = dict(texts(drawing))
    for role, row, column in (
        ("cell o", "cane", NAMES[2]),
        ("fresh", "cane", NAMES[2]),
        ("cell x", "criceto", "Ada"),
    ):
        [cell] = shapes(drawing, role)
        centre = cell.boundingRect().center()
        assert (centre.x(), centre.y()) == pytest.approx(
            (boxes[column].center().x(), boxes[row].center().y()), abs=1
        )


def test_every_colour_comes_from_the_style(style, pictures):
    names = ("ink", "muted", "surface", "line", "good", "bad")
    dark = replace(
        style(15),
        sets=("#aa0001", "#aa0002", "#aa0003"),
        **{name: f"#0000{at}f" for at, name in enumerate(names)},
    )
    used = set()
    for picture in pictures:
        for _, _, leaf in lay_out(picture, dark, 570).box.leaves():
            inks = (
                (leaf.pen and leaf.pen.color(), leaf.fill)
                if isinstance(leaf, Shape)
                else (QColor(leaf.colour),)
            )
            used |= {ink.name() for ink in inks if ink is not None}
    assert used <= {*dark.sets, *(getattr(dark, name) for name in names)}
