"""The window opens as large as it was left, within the screen that there is now."""

import re

from PySide6.QtCore import Qt

from tutor.ui.shell.preferences import ComputerPreferences
from tutor.ui.shell.window import Window

_NAME = "window"
_STORED = re.compile(r"(\d{3,5})x(\d{3,5})( maximised)?")


def keep_size(window: Window, preferences: ComputerPreferences) -> None:
    def remember() -> None:
        maximised = window.isMaximized()
        size = window.normalGeometry().size() if maximised else window.size()
        if (left := f"{size.width()}x{size.height()}{' maximised' * maximised}") != opened:
            preferences.remember({_NAME: left})

    if stored := _STORED.fullmatch(preferences.values.get(_NAME, "")):
        window.resize(int(stored[1]), int(stored[2]))
        if stored[3]:
            window.setWindowState(Qt.WindowState.WindowMaximized)
    opened = stored[0] if stored else f"{window.width()}x{window.height()}"
    window.closed.connect(remember)
