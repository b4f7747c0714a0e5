"""What a picture takes from the theme."""

from dataclasses import dataclass

from PySide6.QtGui import QFont


@dataclass(frozen=True)
class PictureStyle:
    """Colours are hex strings. Every size in a picture is a multiple of the font's."""

    font: QFont
    ink: str
    muted: str
    surface: str
    line: str
    good: str
    bad: str
    sets: tuple[str, str, str]
