"""The font and colours of exported pictures and pages, whatever theme the window has."""

import json
from functools import cache
from typing import Any

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from tutor.base.bundled import bundled
from tutor.pictures.fonts import load_fonts
from tutor.pictures.qt_imports import stop_inspecting_imports
from tutor.pictures.style import PictureStyle


@cache
def start_without_display() -> QCoreApplication:
    """For a command, on a computer that may have no display and no fonts."""
    stop_inspecting_imports()
    application = QApplication.instance() or QApplication(["logic-tutor", "-platform", "offscreen"])
    load_fonts()
    return application


@cache
def light_theme() -> Any:
    return json.loads((bundled("resources") / "themes" / "light.json").read_bytes())


def light_style(pixels: int) -> PictureStyle:
    theme, font = light_theme(), QFont(["Inter", "Logic Symbols"])
    font.setPixelSize(pixels)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # it is scaled after it is measured
    # Inter's variants of signs beside digits have no character, so they could not be searched or copied.
    font.setFeature(QFont.Tag("calt"), 0)
    colours = {name: theme["colours"][name] for name in ("ink", "muted", "surface", "line", "good", "bad")}
    return PictureStyle(font=font, sets=tuple(theme["sets"]), **colours)
