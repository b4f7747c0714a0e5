"""A double click on a sentence reads from there. While the voice is on, one click is enough."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLabel

from tutor.ui.aids.marking import sentence_at
from tutor.ui.aids.read_aloud import ReadAloud
from tutor.ui.shell.window import Window


class Pointing(QObject):
    def __init__(self, window: Window, reader: ReadAloud) -> None:
        super().__init__(window)
        self._window, self._reader = window, reader
        self._clicked: QLabel | None = None
        self._is_second = False
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind not in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
            return False
        assert isinstance(event, QMouseEvent)
        window, point = self._window, event.position().toPoint()
        label = window.childAt(point)
        if not isinstance(label, QLabel) or event.button() != Qt.MouseButton.LeftButton:
            self._clicked = None
        elif kind == QEvent.Type.MouseButtonPress:
            # A double click on a button may end on the next page's text, and so both halves must agree.
            self._is_second, self._clicked = label is self._clicked, label
            if self._reader.state != "silent":
                self._read_from(label, event)
        elif self._is_second and self._reader.state == "silent":
            self._read_from(label, event)
        return False

    def _read_from(self, label: QLabel, event: QMouseEvent) -> None:
        point = label.mapFrom(self._window, event.position().toPoint())
        self._reader.read_from(self._window.page, label, partial(sentence_at, point))
