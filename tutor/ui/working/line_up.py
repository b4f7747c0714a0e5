"""A row of numbered places, in which names are written and moved."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.panels import Column, order_tabs
from tutor.ui.widgets.text import labelled, note
from tutor.ui.working.pad import Cell, Pad

_USUAL, _MOST = 5, 10
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class LineUp(Column):
    def __init__(self, look: Look, pad: Pad) -> None:
        self._look, self._pad, theme, say = look, pad, look.theme, look.say
        self._cells: list[Cell] = []
        self._current = 0
        self._row = Wrap([self._place() for _ in range(pad.size("places", _USUAL))], theme.space.tight)
        actions: dict[str, Callable[[], None]] = {
            "earlier": partial(self._move, -1),
            "later": partial(self._move, 1),
            "more": self._lengthen,
        }
        buttons = [
            Button(theme, say(f"working.line.{name}"), action, name=f"line-{name}", quiet=True)
            for name, action in actions.items()
        ]
        super().__init__(
            [self._row, Wrap(buttons, 0), note(theme, say("working.line.how"))], theme.space.tight
        )
        for cell in self._cells:
            cell.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, Cell):
            self._current = self._cells.index(watched)
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if event.key() not in _STEPS or not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return False
        self._move(_STEPS[event.key()])
        self._cells[self._current].setFocus()
        return True

    def _place(self) -> QWidget:
        number = len(self._cells) + 1
        cell = Cell(
            self._look, self._pad, f"place-{number}", self._look.say("working.line.place", number=number), 6
        )
        self._cells.append(cell)
        return labelled(self._look.theme, str(number), cell)

    def _move(self, step: int) -> None:
        """The name that last had the focus changes places with its neighbour."""
        if 0 <= self._current + step < len(self._cells):
            here, there = self._cells[self._current], self._cells[self._current + step]
            name = here.text()
            here.setText(there.text())
            there.setText(name)
            self._current += step

    def _lengthen(self) -> None:
        if len(self._cells) < _MOST:
            self._row.extend([self._place()])
            self._cells[-1].installEventFilter(self)
            self._pad.put("places", str(len(self._cells)))
            order_tabs(self.window())
        self._cells[-1].setFocus()
