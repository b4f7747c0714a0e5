"""The font and colours of exported pictures and pages, whatever theme the window has."""

import json
from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from tutor.base.bundled import bundled
from tutor.exports.documents.headless import start_without_display
from tutor.pictures.style import PictureStyle

_SYMBOLS = "Logic Symbols"


@cache
def start_for_a_command() -> None:
    start_without_display()
    QFontDatabase.addApplicationFont(str(bundled("resources") / "fonts" / "LogicSymbols.otf"))


def light_style(pixels: int) -> PictureStyle:
    theme = json.loads((bundled("resources") / "themes" / "light.json").read_bytes())
    font = QFont(["Inter", _SYMBOLS])
    font.setPixelSize(pixels)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # it is scaled after it is measured
    # Inter's variants of signs beside digits have no character, so they could not be searched or copied.
    font.setFeature(QFont.Tag("calt"), 0)
    colours = {name: theme["colours"][name] for name in ("ink", "muted", "surface", "line", "good", "bad")}
    return PictureStyle(font=font, sets=tuple(theme["sets"]), **colours)
