"""Pictures as image files."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from tutor.exports.look import light_style
from tutor.model.picture import Picture
from tutor.model.value_pictures import Figure
from tutor.pictures.drawing import Box, Drawing
from tutor.pictures.layout import lay_out

_FONT_PIXELS = 15
_FIGURE_WIDTH = 6 * _FONT_PIXELS
_MARGIN = 4  # strokes reach a little beyond their boxes
_REMEMBERED = 64  # the options of one question often share a picture


@dataclass(frozen=True)
class Image:
    data: bytes
    width: int  # as shown, in CSS pixels
    height: int


def image_maker(encode: Callable[[Drawing], bytes], width: int) -> Callable[[Picture], Image]:
    style = light_style(_FONT_PIXELS)

    @lru_cache(_REMEMBERED)
    def image_of(picture: Picture) -> Image:
        box = lay_out(picture, style, _FIGURE_WIDTH if isinstance(picture, Figure) else width).box
        size = ceil(box.width) + 2 * _MARGIN, ceil(box.height) + 2 * _MARGIN
        return Image(encode(Drawing(Box(*size, ((_MARGIN, _MARGIN, box),)))), *size)

    return image_of
