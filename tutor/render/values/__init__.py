"""Paints the pictures of counting, arithmetic, sequences and figures."""

from tutor.model.value_pictures import ValuePicture
from tutor.render.drawing import Block
from tutor.render.kit import Kit


def value_picture(kit: Kit, picture: ValuePicture, width: float) -> Block:
    raise NotImplementedError(picture.kind)
