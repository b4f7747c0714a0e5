"""Notices that nobody has touched the window for a long time."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer

from tutor.ui.shell.window import Window

IDLE_MINUTES = 20
_SIGNS_OF_LIFE = (
    QEvent.Type.KeyPress,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseMove,
    QEvent.Type.Wheel,
    QEvent.Type.TouchBegin,
)


class IdleWatch(QObject):
    """A screen reader's user may act through neither key nor mouse, so a new page counts too."""

    def __init__(self, window: Window, idle: Callable[[], None]) -> None:
        super().__init__(window)
        self.timer = QTimer(self, interval=IDLE_MINUTES * 60_000)
        self.timer.timeout.connect(idle)
        self.timer.start()
        self._window = window
        window.rebuilt.connect(self._watch_afresh)

    def _watch_afresh(self, is_new: bool) -> None:
        """The latest filter is the first to be asked, and the scan's keeps a switch's presses to itself."""
        self.timer.start()
        self._window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _SIGNS_OF_LIFE:
            self.timer.start()
        return False
