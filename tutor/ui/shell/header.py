"""The strips above a page: the header, and a problem."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.base.messages import LANGUAGES, Messages
from tutor.ui.shell.commands import Commands, ReadingButtons, SentMark, help_button, settings_button
from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.progress_strip import ProgressStrip
from tutor.ui.widgets.text import Text, heading


class Strip(Column):
    def __init__(self, look: Look, content: QWidget) -> None:
        space = look.theme.space
        super().__init__([content], 0)
        self.box.setContentsMargins(space.pad, space.tight + space.hair, space.pad, 0)


class Header(Strip):
    """It keeps to one row if it can, by leaving out what the settings or a key also offer."""

    def __init__(
        self, look: Look, page: Page, signed_in: bool, commands: Commands, width: int, sent: str
    ) -> None:
        theme, say, gap = look.theme, look.say, look.theme.space.gap
        make = partial(Button, theme, quiet=True)
        leading: list[QWidget] = [] if look.stacked else [heading(theme, say("ui.name"))]
        if page.place:
            leading = [make(say("course.menu"), commands.open_menu, name="menu", icon="menu-2")]
        elif page.leads_home:
            label = say("ui.header.pause" if page.pauses else page.home_label)
            leading = [make(label, commands.go_home, name="home", mark=Mark.BACK)]
        leading += page.status()
        self.sent = SentMark(look, sent, theme.colours.muted) if sent else None
        leading += [self.sent] if self.sent else []
        settings = settings_button(make, say, commands)
        otherwise = [
            *([] if signed_in else [_language_button(look, commands)]),
            help_button(make, say, commands),
        ]
        self.reading = ReadingButtons(make, say, commands, otherwise)
        room = width - 2 * theme.space.pad - _width([*leading, self.reading.read, settings], gap)
        if not signed_in and _width(otherwise, gap) > room:
            del otherwise[0]
        trailing = [self.reading.read, *self.reading.while_reading, settings, *otherwise]
        strip = next((one for one in leading if isinstance(one, ProgressStrip)), False)
        super().__init__(look, Wrap(leading, gap, trailing, stretch=strip))
        self.reading.show("silent")


def _width(widgets: Sequence[QWidget], gap: int) -> int:
    return sum(widget.sizeHint().width() + gap for widget in widgets)


def _language_button(look: Look, commands: Commands) -> Button:
    """Written in the language that it leads to, for someone who cannot read the present one."""
    other = Messages(LANGUAGES[(LANGUAGES.index(look.say.lang) + 1) % len(LANGUAGES)])
    change = partial(commands.change, {"language": other.lang})
    button = Button(look.theme, other("ui.language"), change, name="language", quiet=True, icon="language")
    button.setAccessibleDescription(other("ui.header.language_help"))
    return button


class ProblemStrip(Strip):
    def __init__(self, look: Look, message: str, button: Button) -> None:
        theme = look.theme
        ink, tint = theme.verdict(False)
        text = Text(theme, message, colour=ink, fill=tint, mark=Mark.CROSS, focusable=True)
        super().__init__(look, Wrap([text], theme.space.gap, [button], stretch=True))
        self.message, self.button = text, button
