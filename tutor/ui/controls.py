"""What can be done on every page: change the settings, get help, and have it read aloud."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut

from tutor.app.settings import SCALES, Value, stepped
from tutor.ui.aids.aids import Aids
from tutor.ui.aids.switch.call import SwitchCall
from tutor.ui.settings.help import HelpPage
from tutor.ui.settings.page import SettingsPage, SettingsState
from tutor.ui.shell.commands import Commands
from tutor.ui.shell.page import Page
from tutor.ui.shell.preferences import Preferences
from tutor.ui.shell.window import PageBuilder, Window


class Controls:
    """Makes the window, since its header and its keys are these controls."""

    def __init__(
        self,
        preferences: Preferences,
        go_home: Callable[[], None],
        go_to: Callable[[str], None],
        sign_out: Callable[[], None],
        change: Callable[[Mapping[str, Value]], None],
    ) -> None:
        self._preferences, self._change = preferences, change
        commands = Commands(
            go_home,
            go_to,
            sign_out,
            change,
            self._open_menu,
            self.open_settings,
            self.open_help,
            read=lambda: self.aids.toggle_reading(),
            repeat=lambda: self.aids.repeat(),
            hush=lambda: self.aids.reader.stop(),
        )
        self.window = Window(preferences.settings, commands)
        self.window.winId()  # makes the native window, which sees every key before any widget does
        self.aids = Aids(self.window, change)
        SwitchCall(self.window, self._answer_switch)
        keys: dict[str, Callable[[], None]] = {
            "F1": self.open_help,
            "F2": self.open_settings,
            "F5": self.aids.toggle_reading,
            "Shift+F5": self.aids.read_from_here,
            "F6": self.aids.repeat,
            "Alt+Left": partial(self.aids.go_by, -1),
            "Alt+Right": partial(self.aids.go_by, 1),
            "F7": partial(self.aids.change_rate, -1),
            "F8": partial(self.aids.change_rate, 1),
            "Alt+Down": partial(self.aids.ruler.step, 1),
            "Alt+Up": partial(self.aids.ruler.step, -1),
            "Ctrl++": partial(self._zoom, 1),
            "Ctrl+=": partial(self._zoom, 1),  # plus shares a key with = on many keyboards
            "Ctrl+-": partial(self._zoom, -1),
            "Ctrl+0": partial(self._zoom, -len(SCALES)),
        }
        for key, action in keys.items():
            QShortcut(QKeySequence(key), self.window).activated.connect(action)

    def open_settings(self) -> None:
        build = partial(SettingsPage, state=SettingsState(), change=self._change, back=self._close_aside)
        self._toggle_aside(SettingsPage, build)

    def open_help(self) -> None:
        section = self.window.teachers_section
        self._toggle_aside(HelpPage, partial(HelpPage, back=self._close_aside, section=section))

    def _answer_switch(self, called: bool) -> None:
        if called != self._preferences.switch_called:
            self._preferences.switch_called = called
            self.window.apply(self._preferences.settings)
            self.window.page.enter()
            self.aids.scanner.take_in([])

    def _open_menu(self) -> None:
        if not self.window.busy:
            self.window.show_menu()

    def _toggle_aside(self, kind: type[Page], build: PageBuilder) -> None:
        if not self.window.busy:
            self.window.show_aside(None if isinstance(self.window.page, kind) else build)

    def _close_aside(self) -> None:
        if not self.window.busy:
            self.window.show_aside(None)

    def _zoom(self, steps: int) -> None:
        self._change({"text_scale": stepped("text_scale", self.window.settings.text_scale, steps)})
