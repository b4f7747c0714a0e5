"""The pictures of real questions, judged by where their text and shapes end up."""

from dataclasses import replace
from functools import cache
from itertools import combinations, product
from typing import get_args

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QFontDatabase, QImage, QPainter

from tests.questions.puzzles.reading import pictures_in
from tests.questions.puzzles.values.sample import FORMS, made_by
from tutor.base.bundled import bundled
from tutor.model.selection import Selection
from tutor.model.value_pictures import (
    Arrows,
    Balance,
    Balances,
    Bar,
    Bars,
    Figure,
    Fill,
    Heaps,
    Outline,
    Stroke,
    ValuePicture,
    Verdict,
)
from tutor.pictures.drawing import Shape, TextLine
from tutor.pictures.layout import lay_out
from tutor.pictures.style import PictureStyle
from tutor.questions.library import load_library
from tutor.questions.stream import question_stream

SIZES = [(15, 300), (15, 570), (24, 700), (45, 300), (45, 1250)]  # of the font, and of the picture


@pytest.fixture(scope="module")
def style(qapp):
    for font in (bundled("resources") / "fonts").glob("*.otf"):
        QFontDatabase.addApplicationFont(str(font))

    def of_size(pixels):
        font = QFont("Inter")
        font.setPixelSize(pixels)
        sets = ("#8fb4ff", "#e0b050", "#60c0c0")
        return PictureStyle(font, "#f0f0e0", "#b8bfd0", "#1c2030", "#8890a0", "#7fdc9f", "#ff9a8a", sets)

    return of_size


def questions():
    return [question for form in FORMS for question in made_by(form, "it", 2)]


@cache
def pictures():
    return list(dict.fromkeys([*of_puzzles(), *arrows()]))


def arrows():
    """No puzzle has these: they explain conditionals and negations."""
    for topic in ("conditionals", "negation"):
        for question in question_stream(load_library(), Selection(topic=topic, count=6, seed=1), "it"):
            yield from (stage.picture for stage in question.solution if isinstance(stage.picture, Arrows))


def of_puzzles():
    for question in questions():
        yield from (passage.picture for passage in question.passages if passage.picture)
        yield from (stage.picture for stage in question.solution if stage.picture)
        for option in (question.options[question.key], question.options[-1]):
            yield from pictures_in(*option.feedback.blocks, *option.feedback.details)
            yield from filter(None, [option.picture])


def texts(drawing):
    leaves = drawing.box.leaves()
    return [(leaf.text, leaf.rect.translated(x, y)) for x, y, leaf in leaves if isinstance(leaf, TextLine)]


def shapes(drawing, role=None):
    found = [(x, y, leaf) for x, y, leaf in drawing.box.leaves() if isinstance(leaf, Shape) and not leaf.clip]
    return [leaf.path.translated(x, y).boundingRect() for x, y, leaf in found if role in (None, leaf.role)]


def labels(picture):
    match picture.kind:
        case "chain" | "calculation":
            return [text for term in picture.terms for text in (term.text, term.step, term.note)]
        case "arrows":
            return [
                picture.title,
                *(text for row in picture.rows for term in row for text in (term.text, term.note)),
            ]
        case "case-list":
            return [text for group in picture.groups for text in (group.title, *group.cases)]
        case "heaps":
            return [picture.title, *(label for label, _ in picture.heaps)]
        case "bars":
            return [picture.verdict.text, *(text for bar in picture.bars for text in (bar.label, bar.amount))]
        case "balances":
            return [thing for balance in picture.balances for thing in (*balance.left, *balance.right)]
        case "number-figures":
            return [text for figure in picture.figures for text in figure]
        case "sketch":
            return [shading.caption for shading in picture.shadings]
        case "dial":
            return [picture.caption]
    return []


def painted(drawing, side):
    image = QImage(side, side, QImage.Format.Format_RGB32)
    image.fill(QColor("#1c2030"))
    with QPainter(image) as painter:
        drawing.paint(painter)
    return bytes(image.constBits())


def test_the_sample_has_every_kind_of_picture():
    assert {type(picture) for picture in pictures()} >= set(get_args(ValuePicture))


@pytest.mark.parametrize(("pixels", "width"), SIZES)
def test_nothing_overlaps_or_is_cut_off(style, pixels, width):
    for picture in pictures():
        drawing = lay_out(picture, style(pixels), width)
        lines, whole = texts(drawing), QRectF(-0.01, -0.01, width + 0.02, drawing.height + 0.02)
        for box in (*(box for _, box in lines), *shapes(drawing)):
            assert whole.contains(box.topLeft()) and whole.contains(box.bottomRight()), picture
        for (text, box), (other, other_box) in combinations(lines, 2):
            assert not box.adjusted(0.01, 0.01, -0.01, -0.01).intersects(other_box), (text, other)
        written = "".join(text for text, _ in lines).replace(" ", "")
        assert [label for label in labels(picture) if label.replace(" ", "") not in written] == []


def test_only_the_colours_of_the_style_are_used(style):
    look = style(15)
    allowed = {look.ink, look.muted, look.surface, look.line, look.good, look.bad, *look.sets}
    for picture in pictures():
        for _, _, leaf in lay_out(picture, look, 570).box.leaves():
            if isinstance(leaf, TextLine):
                assert leaf.colour in allowed
            else:
                assert {
                    colour.name() for colour in (leaf.fill, leaf.pen and leaf.pen.color()) if colour
                } <= allowed


def test_the_picture_of_a_question_leaves_room_for_its_options(style):
    shown = [passage.picture for question in questions() for passage in question.passages if passage.picture]
    assert max(lay_out(picture, style(15), 570).height for picture in shown) <= 280


@pytest.mark.parametrize(("width", "side"), [(80, 80), (240, 90)])
def test_an_option_is_a_square_of_six_ems_at_most(style, width, side):
    drawing = lay_out(Figure("star", 6, "striped"), style(15), width)
    frame = shapes(drawing)[0]
    assert drawing.height == side and frame.width() == pytest.approx(frame.height())


def test_different_figures_look_different_at_the_smallest_size(style):
    outlines = [shape for shape in get_args(Outline) if shape != "arrow"]
    figures = [Figure(*parts) for parts in product(outlines, range(1, 7), get_args(Fill))]
    figures += [Figure("arrow", direction=turn) for turn in range(8)]
    figures += [Figure("star", dot=dot, hoop=hoop) for dot, hoop in product(range(8), repeat=2)]
    figures += [
        Figure(strokes=strokes) for size in range(1, 7) for strokes in combinations(get_args(Stroke), size)
    ]
    assert len({painted(lay_out(figure, style(15), 80), 80) for figure in figures}) == len(figures)


def test_the_parts_of_a_figure_do_not_touch(style):
    for shape, count in product(get_args(Outline), range(1, 7)):
        boxes = shapes(lay_out(Figure(shape, count), style(15), 80), "shape")
        assert len(boxes) == count
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
    for shape, place in product(get_args(Outline), range(8)):
        drawing = lay_out(Figure(shape, hoop=place), style(15), 80)
        assert not shapes(drawing, "shape")[0].intersects(shapes(drawing, "hoop")[0])


def test_places_and_directions_go_clockwise_from_the_top(style):
    def offset(figure, role):
        centre = shapes(lay_out(figure, style(15), 80), role)[0].center()
        return round((centre.x() - 40) / 28), round((centre.y() - 40) / 28)

    assert [offset(Figure("star", dot=place), "dot") for place in (0, 1, 2, 5)] == [
        (0, -1),
        (1, -1),
        (1, 0),
        (-1, 1),
    ]
    # The head is the wide end, so it covers a point that the shaft does not.
    right = lay_out(Figure("arrow", direction=2), style(15), 80)
    (x, y, arrow), *_ = (leaf for leaf in right.box.leaves() if getattr(leaf[2], "role", "") == "shape")
    assert arrow.path.translated(x, y).intersects(QRectF(44, 30, 1, 1))
    assert not arrow.path.translated(x, y).intersects(QRectF(35, 30, 1, 1))


def test_quantities_are_drawn_to_scale(style):
    bars = Bars((Bar("a", "30", (30,)), Bar("b", "10", (10,))), Verdict(False, "no"))
    long, short = shapes(lay_out(bars, style(15), 570), "bar")
    assert long.width() == pytest.approx(3 * short.width())
    assert len(shapes(lay_out(Heaps("", (("a", 13), ("b", 0), ("c", 4))), style(15), 570), "counter")) == 17


def test_the_heavier_pan_is_lower(style):
    def drop(lower):
        balance = replace(Balance(("a",), ("b",)), lower=lower)
        left, right = shapes(lay_out(Balances((balance,)), style(15), 570), "pan")
        return left.top() - right.top()

    assert drop("left") > drop("neither") == 0 > drop("right")
