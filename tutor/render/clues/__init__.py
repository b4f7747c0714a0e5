"""Paints the pictures of ordering, grids and sets."""

from tutor.model.clue_pictures import CluePicture
from tutor.render.drawing import Block
from tutor.render.kit import Kit


def clue_picture(kit: Kit, picture: CluePicture, width: float) -> Block:
    raise NotImplementedError(picture.kind)
