"""A drawing as a PNG file, which every Moodle and its phone app can show."""

import struct
import zlib

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from tutor.render.drawing import Drawing

_SHARPNESS = 1.5  # image pixels to a CSS pixel
_COMPRESSION = 3


def png_of(drawing: Drawing) -> bytes:
    width, height = round(drawing.block.width * _SHARPNESS), round(drawing.height * _SHARPNESS)
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.scale(_SHARPNESS, _SHARPNESS)
        drawing.paint(painter)
    return _encoded(image.convertToFormat(QImage.Format.Format_RGB888))


def _encoded(image: QImage) -> bytes:
    """Qt's own writer tries every filter on every row, which is slow and gains little on flat colours."""
    pixels, stride, used = memoryview(image.constBits()), image.bytesPerLine(), 3 * image.width()
    rows = b"\0" + b"\0".join(pixels[start : start + used] for start in range(0, len(pixels), stride))
    header = struct.pack(">IIBBBBB", image.width(), image.height(), 8, 2, 0, 0, 0)  # 8-bit RGB
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows, _COMPRESSION), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
