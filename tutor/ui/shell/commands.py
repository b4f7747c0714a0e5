"""What the header and the side bar both offer."""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from PySide6.QtCore import QSize

from tutor.app.settings import Value
from tutor.base.messages import Messages
from tutor.ui.style.look import Look
from tutor.ui.widgets.button import IS_FINAL, Button
from tutor.ui.widgets.text import Text

_NAME_LENGTH = 12
_OF_A_STUDENT = {
    "today": "sun",
    "course": "route",
    "exam": "stopwatch",
    "mistakes": "refresh",
    "progress": "chart-line",
    "games": "puzzle",
    "own-question": "pencil-question",
    "homework": "school",
}


@dataclass(frozen=True)
class Commands:
    go_home: Callable[[], None]
    go_to: Callable[[str], None]  # given a place
    sign_out: Callable[[], None]
    change: Callable[[Mapping[str, Value]], None]
    open_menu: Callable[[], None]
    open_settings: Callable[[], None]
    open_help: Callable[[], None]
    read: Callable[[], None]  # starts, pauses or goes on
    repeat: Callable[[], None]
    hush: Callable[[], None]


class ButtonMaker(Protocol):
    def __call__(self, text: str, action: Callable[[], None], *, name: str, icon: str) -> Button: ...


@dataclass(frozen=True)
class Places:
    """What the side bar offers to whoever has entered."""

    icons: Mapping[str, str]  # by place
    labels: str  # the key of each label, with {} for the place
    names: str  # of the buttons, likewise
    go_to: Callable[[str], None]
    way_out: Callable[[ButtonMaker, Messages], Button]

    @staticmethod
    def of_a_student(commands: Commands, student: str) -> "Places":
        way_out = partial(_sign_out_button, commands, student)
        return Places(_OF_A_STUDENT, "course.place.{}", "to-{}", commands.go_to, way_out)

    def buttons(self, make: ButtonMaker, say: Messages, here: str) -> list[Button]:
        buttons = []
        for place, icon in self.icons.items():
            label, go = say(self.labels.format(place)), partial(self.go_to, place)
            buttons.append(make(label, go, name=self.names.format(place), icon=icon))
            if place == here:
                buttons[-1].setAccessibleDescription(say("course.here"))
        return buttons


def settings_button(make: ButtonMaker, say: Messages, commands: Commands) -> Button:
    button = make(say("ui.header.settings"), commands.open_settings, name="settings", icon="accessible")
    button.setAccessibleName(say("settings.title"))
    return button


def help_button(make: ButtonMaker, say: Messages, commands: Commands) -> Button:
    return make(say("help.title"), commands.open_help, name="help", icon="help-circle")


def _sign_out_button(commands: Commands, student: str, make: ButtonMaker, say: Messages) -> Button:
    label = say("ui.header.sign_out", name=textwrap.wrap(student, _NAME_LENGTH)[0])
    button = make(label, commands.sign_out, name="sign-out", icon="logout")
    button.setAccessibleDescription(say("ui.header.sign_out_help", name=student))
    button.setProperty(IS_FINAL, True)
    return button


class ReadingButtons:
    """While the voice is reading, its other buttons take the room of `otherwise`."""

    def __init__(
        self, make: ButtonMaker, say: Messages, commands: Commands, otherwise: Sequence[Button]
    ) -> None:
        self._say, self._otherwise = say, otherwise
        self.read = make(say("reading.silent"), commands.read, name="read", icon="volume")
        self.while_reading = [
            make(say("reading.repeat"), commands.repeat, name="repeat", icon="repeat"),
            make(say("reading.stop"), commands.hush, name="hush", icon="player-stop"),
        ]

    def show(self, state: str) -> None:
        self.read.set_label(self._say(f"reading.{state}"))
        shown, hidden = (self._otherwise, self.while_reading)[:: 1 if state == "silent" else -1]
        for button in hidden:
            if button.hasFocus():
                self.read.setFocus()
            button.hide()
        for button in shown:
            button.show()


class SentMark(Text):
    """Whether the student's work has reached the class. It keeps one width, so that nothing moves."""

    def __init__(self, look: Look, state: str, colour: str) -> None:
        self._say, theme = look.say, look.theme
        widest = max((self._say(f"classes.sent.{one}") for one in ("yes", "soon", "no")), key=len)
        super().__init__(theme, widest, theme.font(theme.text.small), colour)
        self.setObjectName("sent")
        self._size = super().sizeHint()
        self.show_state(state)

    def sizeHint(self) -> QSize:
        return self._size

    def show_state(self, state: str) -> None:
        self.setText(self._say(f"classes.sent.{state}"))
        self.setAccessibleName(self._say(f"classes.sent.{state}_help"))
        self.setToolTip(self.accessibleName())
