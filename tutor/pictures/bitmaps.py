"""A teacher's own picture: taken in at a size that can travel in an assignment, and laid out."""

from base64 import b64decode, b64encode
from contextlib import suppress
from functools import lru_cache

from PySide6.QtCore import QBuffer, QIODevice, QRectF, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter

from tutor.base.errors import FaultyInput
from tutor.model.picture import Bitmap
from tutor.pictures.drawing import NOTHING, Box, Pixels

MAX_FILE_BYTES = 15 * 2**20
_MOST_PIXELS = 50_000_000
_LONGEST_SIDE = 1000
_MOST_KEPT_BYTES = 200_000
_FORMATS = {b"\x89PNG": b"png", b"\xff\xd8": b"jpeg", b"GIF8": b"gif", b"BM": b"bmp"}
_PIXELS_TO_AN_EM = 16
_MOST_EMS_HIGH = 22


def bitmap_of(data: bytes) -> Bitmap:
    """Drawn anew on white, which leaves behind a photograph's place and date."""
    image = _decoded(data, _MOST_PIXELS)
    if image.isNull():
        raise FaultyInput("banks.bad_picture", megapixels=_MOST_PIXELS // 10**6)
    if max(image.width(), image.height()) > _LONGEST_SIDE:
        fit, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        image = image.scaled(_LONGEST_SIDE, _LONGEST_SIDE, fit, smooth)
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(Qt.GlobalColor.white)
    with QPainter(flat) as painter:
        painter.drawImage(flat.rect(), image)
    return Bitmap(b64encode(file_of(flat)[1]).decode())


def file_of(image: QImage) -> tuple[str, bytes]:
    """Its format and its content: PNG, unless that would be large."""
    for kind, quality in (("png", -1), ("jpeg", 85), ("jpeg", 60), ("jpeg", 25)):
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QImageWriter(buffer, kind.encode())
        writer.setQuality(quality)
        writer.write(image)
        if buffer.size() <= _MOST_KEPT_BYTES:
            break
    return kind, bytes(buffer.data().data())


def bitmap_box(picture: Bitmap, em: float, room: float) -> Box:
    """It grows with the text, as far as there is room."""
    image = _image(picture)
    if image.isNull():
        return NOTHING
    scale = min(em / _PIXELS_TO_AN_EM, room / image.width(), _MOST_EMS_HIGH * em / image.height())
    width, height = scale * image.width(), scale * image.height()
    return Box(width, height, ((0, 0, Pixels(image, QRectF(0, 0, width, height))),))


@lru_cache(maxsize=4)
def _image(picture: Bitmap) -> QImage:
    """It may have come in anyone's file."""
    with suppress(ValueError):
        return _decoded(b64decode(picture.data), _LONGEST_SIDE**2)
    return QImage()


def _decoded(data: bytes, most_pixels: int) -> QImage:
    kind = next((kind for start, kind in _FORMATS.items() if data.startswith(start)), None)
    if kind is None:
        return QImage()
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer, kind)
    reader.setAutoTransform(True)
    size = reader.size()
    return reader.read() if size.isValid() and size.width() * size.height() <= most_pixels else QImage()
