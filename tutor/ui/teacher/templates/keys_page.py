"""Which keys the solver proves and which it doubts, with the readings that it went by."""

from collections.abc import Callable
from typing import get_args

from PySide6.QtWidgets import QWidget

from tutor.app.teacher.keys import Checked, Standing
from tutor.ui.style.look import Look
from tutor.ui.teacher.templates.editing import StepPage
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.lines import Lines
from tutor.ui.widgets.text import Text, heading

_MARKS = {"doubted": False, "proved": True, "unread": None}


class KeysPage(StepPage):
    def __init__(self, look: Look, checked: Checked, back: Callable[[], None]) -> None:
        super().__init__(look, back)
        theme, say = look.theme, look.say
        standings = {one: checked.those(one) for one in get_args(Standing)}
        summary = say("reader.keys.summary", **{name: len(keys) for name, keys in standings.items()})
        if checked.left_out:
            summary += f" {say('reader.keys.first_only', count=checked.left_out)}"
        leave = Wrap([Button(theme, say("ui.back"), back, name="back", primary=True)], 0)
        parts: list[QWidget] = [Text(theme, summary, theme.bold(), fill=theme.colours.lit, focusable=True)]
        if look.stacked:  # where it would scroll, under hundreds of lines
            parts.append(leave)
        for standing, keys in standings.items():
            lines: list[tuple[str, bool | None]] = []
            for one in keys:
                lines.append((one.line.text(say), _MARKS[standing]))
                if standing != "unread" or len(checked.keys) == 1:
                    lines += [(reading.text(say), None) for reading in one.readings]
            if lines:
                parts += [heading(theme, say(f"reader.keys.list.{standing}")), Lines(look, lines)]
        self.set_step(
            say("reader.keys.title"), say("reader.keys.about"), parts, [] if look.stacked else [leave]
        )
