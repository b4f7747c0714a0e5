"""The strips above every page: the header, and a problem."""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor.app.settings import Value
from tutor.base.messages import LANGUAGES, Messages
from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.progress_strip import ProgressStrip
from tutor.ui.widgets.text import Text, heading

_NAME_LENGTH = 16


@dataclass(frozen=True)
class HeaderActions:
    go_home: Callable[[], None]
    sign_out: Callable[[], None]
    change: Callable[[Mapping[str, Value]], None]
    open_settings: Callable[[], None]
    open_help: Callable[[], None]
    read: Callable[[], None]  # starts, pauses or goes on
    repeat: Callable[[], None]
    hush: Callable[[], None]


class Strip(Column):
    def __init__(self, look: Look, content: QWidget) -> None:
        space = look.theme.space
        super().__init__([content], 0, (space.pad, space.tight + 1))
        self._colours = look.theme.colours

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self._colours.surface))
            painter.fillRect(0, self.height() - 1, self.width(), 1, QColor(self._colours.edge))


class Header(Strip):
    """It keeps to one row if it can, by leaving out what the settings also offer."""

    def __init__(
        self, look: Look, page: Page, student: str | None, actions: HeaderActions, width: int, sent: str
    ) -> None:
        theme, say, gap = look.theme, look.say, look.theme.space.tight + look.theme.space.hair
        self._say = say
        leading: list[QWidget] = [] if look.stacked else [heading(theme, say("ui.name"))]
        if page.leads_home:
            label = say("ui.header.pause" if page.pauses else page.home_label)
            leading = [Button(theme, label, actions.go_home, name="home", mark=Mark.BACK)]
        self._read = Button(theme, "", actions.read, name="read")
        self._while_reading = [
            Button(theme, say("reading.repeat"), actions.repeat, name="repeat"),
            Button(theme, say("reading.stop"), actions.hush, name="hush"),
        ]
        settings = Button(theme, say("ui.header.settings"), actions.open_settings, name="settings")
        settings.setAccessibleName(say("settings.title"))
        language, aid = (
            _language_button(look, actions),
            Button(theme, say("help.title"), actions.open_help, name="help"),
        )
        self._otherwise: list[Button] = [language, aid]
        if student:
            short = textwrap.wrap(student, _NAME_LENGTH)[0]
            leave = Button(theme, say("ui.header.sign_out", name=short), actions.sign_out, name="sign-out")
            leave.setAccessibleDescription(say("ui.header.sign_out_help", name=student))
            self._otherwise.append(leave)
        self._read.set_label(say("reading.silent"))
        leading += page.status()
        self._sent = _SentMark(look, sent) if sent else None
        leading += [self._sent] if self._sent else []
        room = width - 2 * theme.space.pad - _width([*leading, self._read, settings], gap)
        if student and _width(self._otherwise, gap) > room:
            name = leave.accessibleName()
            leave.set_label(say("ui.header.leave"))
            leave.setAccessibleName(name)
        if _width(self._otherwise, gap) > room:
            self._otherwise.remove(language)
        trailing = [self._read, *self._while_reading, settings, *self._otherwise]
        strip = next((one for one in leading if isinstance(one, ProgressStrip)), False)
        super().__init__(look, Wrap(leading, gap, trailing, stretch=strip))
        self.show_reading("silent")

    def show_sent(self, state: str) -> None:
        if self._sent and state:
            self._sent.show_state(state)

    def show_reading(self, state: str) -> None:
        self._read.set_label(self._say(f"reading.{state}"))
        shown, hidden = (self._otherwise, self._while_reading)[:: 1 if state == "silent" else -1]
        for button in hidden:
            if button.hasFocus():
                self._read.setFocus()
            button.hide()
        for button in shown:
            button.show()


class _SentMark(Text):
    """Whether the student's work has reached the class. It keeps one width, so that nothing moves."""

    def __init__(self, look: Look, state: str) -> None:
        self._say, theme = look.say, look.theme
        widest = max((self._say(f"classes.sent.{one}") for one in ("yes", "soon", "no")), key=len)
        super().__init__(theme, widest, theme.font(theme.text.small), theme.colours.muted)
        self.setObjectName("sent")
        self._size = super().sizeHint()
        self.show_state(state)

    def sizeHint(self) -> QSize:
        return self._size

    def show_state(self, state: str) -> None:
        self.setText(self._say(f"classes.sent.{state}"))
        self.setAccessibleName(self._say(f"classes.sent.{state}_help"))
        self.setToolTip(self.accessibleName())


def _width(widgets: Sequence[QWidget], gap: int) -> int:
    return sum(widget.sizeHint().width() + gap for widget in widgets)


def _language_button(look: Look, actions: HeaderActions) -> Button:
    """Written in the language that it leads to, for someone who cannot read the present one."""
    other = Messages(LANGUAGES[(LANGUAGES.index(look.say.lang) + 1) % len(LANGUAGES)])
    button = Button(
        look.theme, other("ui.language"), lambda: actions.change({"language": other.lang}), name="language"
    )
    button.setAccessibleDescription(other("ui.header.language_help"))
    return button


class ProblemStrip(Strip):
    def __init__(self, look: Look, message: str, button: Button) -> None:
        theme = look.theme
        ink, tint = theme.verdict(False)
        text = Text(theme, message, colour=ink, fill=tint, mark=Mark.CROSS, focusable=True)
        super().__init__(look, Wrap([text], theme.space.gap, [button], stretch=True))
        self.message, self.button = text, button
