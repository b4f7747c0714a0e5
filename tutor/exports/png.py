"""A drawing as a PNG file, which any Moodle can show."""

from functools import cache
from itertools import combinations

from PySide6.QtCore import QBuffer, QIODevice, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter

from tutor.exports.look import light_style
from tutor.pictures.drawing import Drawing, Pixels

_SHARPNESS = 1.5  # image pixels to a CSS pixel
_COMPRESSION = 35  # out of 100: more takes longer and gains little
_STRENGTHS = (0.06, 0.08, 0.12, 0.3, 0.45, 0.6, 0.8, 1)  # first those of the pictures' tints
_OVERLAPS = (0.06, 0.08)


def png_of(drawing: Drawing) -> bytes:
    width, height = round(drawing.box.width * _SHARPNESS), round(drawing.height * _SHARPNESS)
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.scale(_SHARPNESS, _SHARPNESS)
        drawing.paint(painter)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, b"png")
    writer.setCompression(_COMPRESSION)
    if not any(isinstance(leaf, Pixels) for _, _, leaf in drawing.box.leaves()):
        image = image.convertToFormat(QImage.Format.Format_Indexed8, _palette())
    if not writer.write(image):
        raise RuntimeError(writer.errorString())
    return bytes(buffer.data().data())


@cache
def _palette() -> list[int]:
    """The theme's inks at several strengths. Full colour would make a file too large to upload."""
    style = light_style(1)
    inks = dict.fromkeys((style.ink, style.muted, style.line, style.good, style.bad, *style.sets))
    overlapping = (*combinations(style.sets, 2), style.sets)
    return [
        _on_white((), 0),
        *(_on_white((ink,), strength) for ink in inks for strength in _STRENGTHS),
        *(_on_white(sets, strength) for sets in overlapping for strength in _OVERLAPS),
    ]


def _on_white(inks: tuple[str, ...], strength: float) -> int:
    mixed = [255.0] * 3
    for ink in map(QColor, inks):
        channels = zip(mixed, (ink.red(), ink.green(), ink.blue()), strict=True)
        mixed = [under + strength * (over - under) for under, over in channels]
    red, green, blue = map(round, mixed)
    return QColor(red, green, blue).rgb()
