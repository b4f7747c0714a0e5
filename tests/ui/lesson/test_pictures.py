"""Every picture of every lesson, at the usual size and at the largest."""

import pytest

from tests.course.lessons.shipped import IDS, written_steps
from tests.pictures import test_pictures
from tests.pictures.test_pictures import assert_legible
from tutor.model.lesson_pictures import Cells, Hundred, Strips
from tutor.model.lesson_steps import Work
from tutor.pictures.layout import lay_out

style = test_pictures.style


def written(picture):
    match picture:
        case Strips():
            return [piece.text for strip in picture.strips for piece in strip.pieces if piece.size]
        case Hundred():
            assert sum(piece.size for piece in picture.pieces) == 100
            return [piece.text for piece in picture.pieces]
        case Cells():
            return [*picture.columns, *picture.rows, *(text for line in picture.cells for text in line)]
    return []


@pytest.mark.parametrize(("pixels", "width"), [(16, 420), (48, 560)])
def test_nothing_is_left_out_overlaps_or_is_cut_off(style, pixels, width):
    for step in (step for lesson_id in IDS for step in written_steps(lesson_id)):
        for picture in filter(None, (one.picture for one in step.illustrations(Work(found=9)))):
            assert_legible(
                lay_out(picture, style(pixels), width), width, list(filter(None, written(picture)))
            )
