"""Every colour and size of the window, from resources/themes/."""

import json
from dataclasses import astuple, dataclass, replace

from PySide6.QtGui import QFont

from tutor.bundled import bundled


@dataclass(frozen=True)
class Colours:
    page: str
    surface: str
    ink: str
    muted: str
    edge: str  # of a card, which is decoration
    line: str  # of a control, which must be seen
    accent: str
    accent_pressed: str
    accent_tint: str
    on_accent: str
    track: str
    focus: str
    good: str
    good_tint: str
    bad: str
    bad_tint: str
    lit: str  # behind what is being pointed at
    lit_line: str


@dataclass(frozen=True)
class TextSizes:
    small: int
    body: int
    reading: int
    heading: int
    title: int


@dataclass(frozen=True)
class Spaces:
    hair: int
    tight: int
    gap: int
    pad: int
    radius: int
    target: int  # the least side of anything that can be clicked
    bar: int


@dataclass(frozen=True)
class Widths:
    tile: int  # the least for a card in a grid
    column: int  # the least for each of two columns
    form: int
    page: int
    wide: int


@dataclass(frozen=True)
class Theme:
    """Sizes are in pixels."""

    family: str
    line_spacing: float
    text: TextSizes
    space: Spaces
    width: Widths
    colours: Colours
    sets: tuple[str, str, str]

    def scaled(self, percent: int) -> "Theme":
        """Spaces stay as they are: large text needs the room more than the margins do."""
        return replace(
            self,
            text=TextSizes(*(size * percent // 100 for size in astuple(self.text))),
            width=Widths(*(width * percent // 100 for width in astuple(self.width))),
        )

    def font(self, size: int | None = None, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
        font = QFont(self.family)
        font.setPixelSize(size or self.text.body)
        font.setWeight(weight)
        font.setHintingPreference(
            QFont.HintingPreference.PreferVerticalHinting
        )  # keeps letters evenly spaced
        return font

    def bold(self, size: int | None = None) -> QFont:
        return self.font(size, QFont.Weight.Bold)

    def formula_font(self) -> QFont:
        font = self.font()
        font.setFamilies([self.family, "Logic Symbols"])
        return font

    def verdict(self, good: bool) -> tuple[str, str]:
        """The ink and the tint for right or true, or for wrong or false."""
        colours = self.colours
        return (colours.good, colours.good_tint) if good else (colours.bad, colours.bad_tint)


def load_theme(name: str = "light") -> Theme:
    data = json.loads((bundled("resources") / "themes" / f"{name}.json").read_bytes())
    return Theme(
        data["font"],
        data["line_spacing"],
        TextSizes(**data["text"]),
        Spaces(**data["space"]),
        Widths(**data["width"]),
        Colours(**data["colours"]),
        tuple(data["sets"]),
    )
