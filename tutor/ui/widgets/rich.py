"""A lesson's text, whose stressed words are in bold."""

import re
from dataclasses import replace
from itertools import accumulate

from PySide6.QtWidgets import QWidget

from tutor.model.lesson_steps import unstressed
from tutor.ui.style.theme import Theme
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import Text

_IN_A_SUM = re.compile(r"(?<=[\d%)]) (?=[+−×÷=] )")


def stressing(theme: Theme, text: str) -> Theme:
    """A theme that puts in bold the places which stood between asterisks."""
    parts = text.split("*")
    starts = accumulate(map(len, parts), initial=0)
    places = [f"(?<=^.{{{start}}}).{{{len(part)}}}" for start, part in zip(starts, parts, strict=False)][1::2]
    patterns = [theme.logic_words.pattern, *places] if theme.logic_words else places
    return replace(theme, logic_words=re.compile("|".join(patterns))) if patterns else theme


def rich(
    theme: Theme, text: str, size: int | None = None, *, fill: str | None = None, focusable: bool = False
) -> Text:
    shown = _IN_A_SUM.sub("\N{NO-BREAK SPACE}", unstressed(text))  # no line begins with a sign
    return Text(
        stressing(theme, text), shown, theme.font(size or theme.text.reading), fill=fill, focusable=focusable
    )


def panel(theme: Theme, widgets: list[QWidget], tint: str) -> Card:
    space = theme.space
    return Card(theme, widgets, space.tight, (space.gap + space.tight, space.gap + space.hair), tint)
