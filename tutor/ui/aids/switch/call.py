"""Before signing in a student's settings are not known, so the switch itself must start the scan."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from tutor.ui.aids.switch.scanner import SWITCH_KEYS
from tutor.ui.shell.window import Window

_PRESSES = 3


class SwitchCall(QObject):
    """Three presses in an empty field call for it. Typing shows that they were not meant so."""

    def __init__(self, window: Window, called: Callable[[bool], None]) -> None:
        super().__init__(window)
        self._window, self._called = window, called
        self._presses = 0
        window.rebuilt.connect(self._follow)

    def _follow(self, is_new: bool) -> None:
        handle = self._window.windowHandle()
        (handle.installEventFilter if self._window.page.awaits_a_switch else handle.removeEventFilter)(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent) or event.isAutoRepeat():
            return False
        field = self._window.focusWidget()
        if event.key() not in SWITCH_KEYS:
            self._presses = 0
            if event.text().isalnum():
                self._called(False)
        elif isinstance(field, QLineEdit) and not (field.text().strip() or self._window.settings.scans):
            self._presses += 1
            if self._presses == _PRESSES:
                self._presses = 0
                field.clear()
                self._called(True)
                return True
        return False
