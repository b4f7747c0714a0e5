"""The strips above every page: the header, the text size, and a problem."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor.messages import LANGUAGES, Messages
from tutor.ui.display import SCALES, next_scale
from tutor.ui.look import Look
from tutor.ui.pages.page import Page
from tutor.ui.widgets.arrangements import Flow
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.text import Text, heading

_NAME_LENGTH = 16


@dataclass(frozen=True)
class HeaderActions:
    go_home: Callable[[], None]
    sign_out: Callable[[], None]
    set_language: Callable[[str], None]
    set_scale: Callable[[int], None]


class Strip(Column):
    def __init__(self, look: Look, content: QWidget) -> None:
        space = look.theme.space
        super().__init__([content], 0, (space.pad, space.tight + 1))
        self._colours = look.theme.colours

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self._colours.surface))
            painter.fillRect(0, self.height() - 1, self.width(), 1, QColor(self._colours.edge))


def header(look: Look, page: Page, student: str | None, actions: HeaderActions, size_button: Button) -> Strip:
    theme, say = look.theme, look.say
    leading: Sequence[QWidget] = [heading(theme, say("ui.name"))]
    if page.leads_home:
        leading = [Button(theme, say("ui.header.home"), actions.go_home, name="home", mark=Mark.BACK)]
    trailing = [_language_button(look, actions), size_button]
    if student:
        short = textwrap.wrap(student, _NAME_LENGTH)[0]
        leave = Button(theme, say("ui.header.sign_out", name=short), actions.sign_out, name="sign-out")
        leave.setAccessibleDescription(say("ui.header.sign_out_help", name=student))
        trailing.append(leave)
    return Strip(look, Flow([*leading, *page.status()], theme.space.gap, trailing))


def _language_button(look: Look, actions: HeaderActions) -> Button:
    """Written in the language that it leads to, for someone who cannot read the present one."""
    other = Messages(LANGUAGES[(LANGUAGES.index(look.say.lang) + 1) % len(LANGUAGES)])
    button = Button(
        look.theme, other("ui.language"), lambda: actions.set_language(other.lang), name="language"
    )
    button.setAccessibleDescription(other("ui.header.language_help"))
    return button


def size_strip(look: Look, set_scale: Callable[[int], None]) -> Strip:
    theme, say, scale = look.theme, look.say, look.scale
    buttons = [
        Button(theme, say("ui.size.smaller"), lambda: set_scale(next_scale(scale, -1)), name="smaller"),
        Button(theme, say("ui.size.larger"), lambda: set_scale(next_scale(scale, 1)), name="larger"),
        Button(theme, say("ui.size.normal"), lambda: set_scale(SCALES[0]), name="normal"),
    ]
    label = Text(theme, say("ui.size.now", percent=scale), theme.bold())
    for button in buttons:
        button.repeats = True
        button.setAccessibleDescription(label.text())
    return Strip(look, Flow([], theme.space.gap, [label, *buttons]))


class ProblemStrip(Strip):
    def __init__(self, look: Look, message: str, button: Button) -> None:
        theme = look.theme
        ink, tint = theme.verdict(False)
        text = Text(theme, message, colour=ink, fill=tint, mark=Mark.CROSS, focusable=True)
        super().__init__(look, Flow([text], theme.space.gap, [button], stretch=True))
        self.message, self.button = text, button
