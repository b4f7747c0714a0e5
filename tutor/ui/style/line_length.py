"""How wide a line of text may grow."""

from functools import lru_cache
from math import ceil

from PySide6.QtGui import QFont, QFontMetricsF

_FULL_LINE = "Almeno una persona che studia non sa if it is true that trains are late"  # 70 letters


def longest_line(font: QFont) -> int:
    return _longest_line(font.toString(), font)


@lru_cache(maxsize=256)
def _longest_line(description: str, font: QFont) -> int:
    """`description` is for the cache, since a font's hash leaves out its spacing."""
    return ceil(QFontMetricsF(font).horizontalAdvance(_FULL_LINE))
