"""Lines to read one by one: a single stop for Tab, and the arrows move within it."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.ui.widgets.button import ARROW_STEPS
from tutor.ui.widgets.panels import reveal


class Walk(QObject):
    def __init__(self, owner: QWidget, lines: Sequence[QWidget]) -> None:
        super().__init__(owner)
        self._lines = lines
        for line in lines:
            line.setFocusPolicy(Qt.FocusPolicy.StrongFocus if line is lines[0] else Qt.FocusPolicy.ClickFocus)
            line.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() not in ARROW_STEPS or event.modifiers() & Qt.KeyboardModifier.AltModifier:
            return False
        shown = [line for line in self._lines if line.isVisible()]
        position = next(at for at, line in enumerate(shown) if line is watched) + ARROW_STEPS[event.key()]
        line = shown[max(0, min(position, len(shown) - 1))]
        line.setFocus()
        reveal(line)
        return True
