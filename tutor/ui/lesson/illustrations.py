"""A step's pictures: larger than beside a question, in the middle, and in words on request."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from tutor.model.lesson_steps import Illustration
from tutor.model.picture import Picture
from tutor.pictures.drawing import Box, Drawing, Shape
from tutor.ui.lesson.facts import arrow_row, in_pairs, judged_case
from tutor.ui.style.look import Look
from tutor.ui.widgets.fitted_picture import FittedPicture
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.picture_view import PictureView
from tutor.ui.widgets.text import Text
from tutor.ui.widgets.walk import Walk

_SLACK = 1.1
_TALLEST_EMS = (17, 5)  # only a low picture is worth the size of a title


class CentredPicture(PictureView):
    """In the largest text that leaves its lines as they are in the usual size."""

    def __init__(self, look: Look, picture: Picture, description: Sequence[str]) -> None:
        theme = look.theme
        super().__init__(theme, picture, look.say("lessons.picture.name"), " ".join(description))
        self._larger = () if look.stacked else (theme.text.title, theme.text.heading, theme.text.reading)

    def wanted_size(self, width: int) -> int:
        text = self._theme.text
        for size in self._larger:
            in_proportion = self.in_size(text.small)(width).height * size / text.small
            tallest = min(_SLACK * in_proportion, _TALLEST_EMS[size == text.title] * size)
            if self.in_size(size)(width).height <= tallest:
                return size
        return text.small

    def drawing(self, width: int) -> Drawing:
        return _centred(super().drawing(width), width)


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
            parts.append(FittedPicture(theme, look.say, CentredPicture(look, one.picture, one.description)))
        if one.picture and in_words:
            sentences = [Text(theme, sentence) for sentence in one.description]
            parts.append(Column(sentences, theme.space.hair))
            Walk(parts[-1], sentences)
    return Column(parts, theme.space.pad)
