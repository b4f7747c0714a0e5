"""Keeps the keys that are pressed while the window waits, and plays them once it is ready."""

from collections import deque

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget


class TypeAhead(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._keys: deque[QKeyEvent] = deque()
        self._holding = False
        window.windowHandle().installEventFilter(self)

    def hold(self) -> None:
        self._holding = True

    def release(self) -> None:
        """Stops early if one of the keys makes the window wait again."""
        self._holding = False
        while self._keys and not self._holding:
            QCoreApplication.sendEvent(self._window.windowHandle(), self._keys.popleft())

    def discard(self) -> None:
        self._keys.clear()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease) or not self._holding:
            return False
        if isinstance(event, QKeyEvent) and not event.isAutoRepeat():
            self._keys.append(QKeyEvent(event.type(), event.key(), event.modifiers(), event.text()))
        return True
