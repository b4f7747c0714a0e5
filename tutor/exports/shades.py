"""The tints of the results table, on screen and in print: blue, yellow and red, which few eyes confuse."""

from collections.abc import Mapping

from PySide6.QtGui import QColor

from tutor.app.teacher.results_text import Band

_TINTS = {"high": ("accent_tint", "accent"), "middle": ("lit", "lit"), "low": ("bad_tint", "bad")}
_DEPTH = 0.15  # a theme's own tints are too pale to tell apart at a glance


def shade(band: Band, colours: Mapping[str, str]) -> str:
    tint, ink = (QColor(colours[name]) for name in _TINTS[band])
    pairs = ((tint.red(), ink.red()), (tint.green(), ink.green()), (tint.blue(), ink.blue()))
    red, green, blue = (round(pale + _DEPTH * (deep - pale)) for pale, deep in pairs)
    return QColor(red, green, blue).name()
