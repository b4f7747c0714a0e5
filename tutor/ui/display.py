"""The language and the text size, and whose they are."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QSettings

from tutor.messages import LANGUAGES

SCALES = (100, 125, 150, 175, 200, 250, 300)
LANGUAGE = "language"
SCALE = "text_scale"


@dataclass(frozen=True)
class Display:
    lang: str
    scale: int = SCALES[0]

    def with_preferences(self, preferences: Mapping[str, str]) -> "Display":
        """A value that this release does not know is passed over."""
        lang, scale = preferences.get(LANGUAGE, ""), preferences.get(SCALE, "")
        return Display(
            lang if lang in LANGUAGES else self.lang,
            int(scale) if scale in map(str, SCALES) else self.scale,
        )


def next_scale(scale: int, steps: int) -> int:
    return SCALES[min(max(SCALES.index(scale) + steps, 0), len(SCALES) - 1)]


class ComputerPreferences:
    """In force until someone signs in. A small file, since the window opens before the database does."""

    def __init__(self, folder: Path) -> None:
        self._path = str(folder / "display.ini")
        settings = QSettings(self._path, QSettings.Format.IniFormat)
        self.values = {name: str(settings.value(name)) for name in settings.allKeys()}

    def remember(self, name: str, value: str) -> None:
        self.values[name] = value
        settings = QSettings(self._path, QSettings.Format.IniFormat)
        settings.setValue(name, value)
        settings.sync()
