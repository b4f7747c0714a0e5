"""A board whose cells are whole numbers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tutor.games.board import Board, State
from tutor.games.describing import place_name
from tutor.ui.student.games.cells import Cursor
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid
from tutor.ui.widgets.number_field import NumberField
from tutor.ui.widgets.text import labelled

_ALLOWED = range(1000)


class NumbersBoard(Grid):
    def __init__(
        self, look: Look, board: Board, state: State, cursor: Cursor, enter: Callable[[int, str], None]
    ) -> None:
        def changed(cell: int, value: int) -> None:
            enter(cell, str(value))

        names = [place_name(board, cell, look.say) for cell in range(len(state))]
        self._fields = [
            NumberField(look, f"cell-{cell}", name, int(state[cell] or 0), _ALLOWED, partial(changed, cell))
            for cell, name in enumerate(names)
        ]
        rows = (labelled(look.theme, name, field) for name, field in zip(names, self._fields, strict=True))
        super().__init__(rows, look.theme.space.gap, self._fields[0].sizeHint().width())
        for button in (button for field in self._fields for button in field.steps):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Tab goes from number to number
        self._first = self._fields[cursor.cell].field
        self._first.selectAll()

    @property
    def entry(self) -> QWidget:
        return self._first

    def commit(self) -> None:
        """A click on a button leaves the focus in a field, which then has not reported what was typed."""
        for field in self._fields:
            field.commit()
