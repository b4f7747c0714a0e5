"""Every colour and size of the window, from resources/."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from PySide6.QtGui import QFont

from tutor.base.bundled import bundled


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
    side: str  # of the side bar
    on_side: str


class Tone(NamedTuple):
    ink: str
    tint: str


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
    side: int  # of the side bar
    tile: int  # the least for a card in a grid
    column: int  # the least for each of two columns
    form: int
    alone: int  # of a question with nothing beside it
    page: int
    wide: int


@dataclass(frozen=True)
class Theme:
    """Sizes are in pixels."""

    family: str
    text: TextSizes
    space: Spaces
    width: Widths
    colours: Colours
    sets: tuple[str, str, str]
    groups: tuple[tuple[str, Tone], ...]  # of topics
    line_spacing: float = 1.5  # this and the next two, in sizes of the text
    letter_spacing: float = 0
    word_spacing: float = 0
    logic_words: re.Pattern[str] | None = None  # to put in bold

    def font(self, size: int | None = None, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
        font = QFont(self.family)
        font.setPixelSize(size or self.text.body)
        font.setWeight(weight)
        font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)  # keeps letters even
        if self.letter_spacing:
            font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, self.letter_spacing * font.pixelSize())
        font.setWordSpacing(self.word_spacing * font.pixelSize())
        return font

    def bold(self, size: int | None = None) -> QFont:
        return self.font(size, QFont.Weight.Bold)

    def formula_font(self) -> QFont:
        font = self.font()
        font.setFamilies([self.family, font_families()["standard"], "Logic Symbols"])
        return font

    def verdict(self, good: bool) -> Tone:
        """For right or true, or for wrong or false."""
        colours = self.colours
        return Tone(colours.good, colours.good_tint) if good else Tone(colours.bad, colours.bad_tint)

    def tone(self, group: str = "") -> Tone:
        """Of a group of topics; the accent for anything else."""
        return dict(self.groups).get(group, Tone(self.colours.accent, self.colours.accent_tint))


def load_theme(name: str = "light") -> Theme:
    """At its usual size and spacing."""
    metrics, data = _read("metrics.json"), _read(f"themes/{name}.json")
    return Theme(
        font_families()["standard"],
        TextSizes(**metrics["text"]),
        Spaces(**metrics["space"]),
        Widths(**metrics["width"]),
        Colours(**data["colours"]),
        tuple(data["sets"]),
        tuple((group, Tone(**tone)) for group, tone in data["groups"].items()),
    )


def font_families() -> dict[str, str]:
    return dict(_read("metrics.json")["fonts"])


@cache
def _read(name: str) -> Any:
    return json.loads((bundled("resources") / name).read_bytes())
