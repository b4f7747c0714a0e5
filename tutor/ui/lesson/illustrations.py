"""A step's pictures: larger than beside a question, in the middle, and in words on request."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from PySide6.QtWidgets import QWidget

from tutor.model.lesson_steps import Illustration
from tutor.model.picture import Picture
from tutor.pictures.drawing import Box, Drawing, Shape
from tutor.ui.lesson.facts import arrow_row, in_pairs, judged_case
from tutor.ui.style.look import Look
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.picture_view import PictureView, drawings_of
from tutor.ui.widgets.text import Text
from tutor.ui.widgets.walk import Walk

_SLACK = 1.1
_TALLEST_EMS = (17, 5)  # only a low picture is worth the size of a title


class CentredPicture(PictureView):
    """In the largest text that leaves its lines as they are in the usual size."""

    def __init__(self, look: Look, picture: Picture, description: Sequence[str]) -> None:
        theme = look.theme
        super().__init__(theme, picture, look.say("lessons.picture.name"), " ".join(description))
        text, usual = theme.text, self.drawing
        larger = {
            size: drawings_of(replace(theme, text=replace(text, small=size)), picture)
            for size in (() if look.stacked else (text.title, text.heading, text.reading))
        }

        def drawing(width: int) -> Drawing:
            least = usual(width)
            for size, drawn in larger.items():
                in_proportion = least.height * size / text.small
                if drawn(width).height <= min(
                    _SLACK * in_proportion, _TALLEST_EMS[size == text.title] * size
                ):
                    return _centred(drawn(width), width)
            return _centred(least, width)

        self.drawing = lru_cache(maxsize=8)(drawing)


def _centred(drawing: Drawing, width: int) -> Drawing:
    inked = [
        ((leaf.clip or leaf.path).boundingRect() if isinstance(leaf, Shape) else leaf.rect).translated(x, y)
        for x, y, leaf in drawing.box.leaves()
    ]
    shift = (width - max(one.right() for one in inked) - min(one.left() for one in inked)) // 2
    return Drawing(Box(width, drawing.box.height, ((max(shift, 0), 0, drawing.box),)))


def illustrations_view(look: Look, illustrations: Sequence[Illustration], in_words: bool) -> Column:
    theme, parts = look.theme, list[QWidget]()
    for one in illustrations:
        parts += [arrow_row(look, row) for row in one.arrows]
        if one.cases:
            parts.append(in_pairs(theme, [judged_case(theme, case) for case in one.cases]))
        if one.picture:
            parts.append(CentredPicture(look, one.picture, one.description))
        if one.picture and in_words:
            sentences = [Text(theme, sentence) for sentence in one.description]
            parts.append(Column(sentences, theme.space.hair))
            Walk(parts[-1], sentences)
    return Column(parts, theme.space.pad)
