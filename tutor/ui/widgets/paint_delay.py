"""Lets waiting events in between a large change and its paint, which together would hold the thread."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

_DELAYED = "paintDelayed"


def paint_later(window: QWidget) -> None:
    if window.isVisible() and not is_paint_delayed(window):
        _Delay(window)


def is_paint_delayed(window: QWidget) -> bool:
    return bool(window.property(_DELAYED))


class _Delay(QObject):
    """Keeps back Qt's request to paint. `setUpdatesEnabled` would lose it, or paint everything twice."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        window.setProperty(_DELAYED, True)
        window.installEventFilter(self)
        # Two turns later: the next one lays the change out.
        QTimer.singleShot(1, self, lambda: QTimer.singleShot(1, self, self._end))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.UpdateRequest

    def _end(self) -> None:
        self._window.removeEventFilter(self)
        self._window.setProperty(_DELAYED, False)
        self.deleteLater()
        QCoreApplication.sendEvent(self._window, QEvent(QEvent.Type.UpdateRequest))
