"""An empty table that grows."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Arrangement, Places, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.panels import Column, Holder, order_tabs
from tutor.ui.working.pad import Cell, Pad

_USUAL, _MOST = 3, {"rows": 10, "columns": 6}


class Table(Column):
    def __init__(self, look: Look, pad: Pad) -> None:
        self._look, self._pad, theme = look, pad, look.theme
        self._cells = Holder(_Cells(look, pad))
        buttons = [
            Button(
                theme,
                look.say(f"working.table.{name}"),
                partial(self._grow, name),
                name=f"more-{name}",
                quiet=True,
            )
            for name in _MOST
        ]
        super().__init__([self._cells, Wrap(buttons, 0)], theme.space.tight)

    def _grow(self, name: str) -> None:
        self._pad.put(name, str(min(_MOST[name], self._pad.size(name, _USUAL) + 1)))
        self._cells.hold(_Cells(self._look, self._pad))
        order_tabs(self.window())


class _Cells(Arrangement):
    """A cell's name has the words at the head of its row and its column, once there are any."""

    def __init__(self, look: Look, pad: Pad) -> None:
        self._look, columns = look, range(pad.size("columns", _USUAL))
        self._rows = [
            [Cell(look, pad, f"cell-{row}-{column}", "", 10) for column in columns]
            for row in range(pad.size("rows", _USUAL))
        ]
        super().__init__([cell for row in self._rows for cell in row], look.theme.space.hair)
        for at, row in enumerate(self._rows):
            for column, cell in enumerate(row):
                near = (step for step in (-1, 1) if 0 <= at + step < len(self._rows))
                cell.neighbours = {step: self._rows[at + step][column] for step in near}
                if not (at and column):
                    cell.setFont(look.theme.bold())
                    cell.textChanged.connect(self._name_them)
        self._name_them()

    def _name_them(self) -> None:
        for at, row in enumerate(self._rows):
            for column, cell in enumerate(row):
                heads = (row[0].text() if column else "", self._rows[0][column].text() if at else "")
                where = self._look.say("working.table.cell", row=at + 1, column=column + 1)
                cell.setAccessibleName(", ".join(filter(None, [*heads, where])))

    def places(self, widgets: Sequence[QWidget], width: int) -> Places:
        hint, across = self._rows[0][0].sizeHint(), len(self._rows[0])
        wide = min(hint.width(), (width + self._gap) // across - self._gap)
        for at, row in enumerate(self._rows):
            for column, cell in enumerate(row):
                yield (
                    cell,
                    QRect(column * (wide + self._gap), at * (hint.height() + self._gap), wide, hint.height()),
                )
