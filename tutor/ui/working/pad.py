"""What is written on a scratchpad, and the small field that its tools are made of."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from tutor.ui.style.look import Look
from tutor.ui.widgets.panels import reveal

_LONGEST = 30


@dataclass
class Pad:
    fields: dict[str, str]  # changed in place, so that it outlives the page
    changed: Callable[[], None]

    def __getitem__(self, name: str) -> str:
        return self.fields.get(name, "")

    def put(self, name: str, text: str) -> None:
        if text != self[name]:
            self.fields.pop(name, None)
            self.fields.update({name: text} if text else {})
            self.changed()

    def size(self, name: str, usual: int) -> int:
        return int(self[name] or usual)


class Cell(QLineEdit):
    """Enter and the down arrow lead on, and the up arrow back: to `neighbours`, or else as Tab does."""

    def __init__(self, look: Look, pad: Pad, name: str, label: str, letters: int) -> None:
        super().__init__(pad[name])
        self._letters, self._target = letters, look.theme.space.target
        self.neighbours: dict[int, Cell] = {}  # by step
        self.setObjectName(name)
        self.setAccessibleName(label)
        self.setFont(look.theme.font())
        self.setMaxLength(_LONGEST)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.textChanged.connect(lambda text: pad.put(name, text))

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance("0" * (self._letters + 2))
        return QSize(max(self._target, width), max(self._target, super().sizeHint().height()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Return: 0, Qt.Key.Key_Enter: 0}.get(
            Qt.Key(key)
        )
        if step is None:
            super().keyPressEvent(event)
            return
        if step in self.neighbours:
            self.neighbours[step].setFocus()
        elif not (step and self.neighbours):
            self.focusNextPrevChild(step >= 0)
        reveal(self.window().focusWidget() or self)
