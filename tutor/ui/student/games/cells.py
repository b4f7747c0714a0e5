"""A grid, or a row of tokens, that is filled in by keyboard, mouse or switch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor.games.board import EMPTY, Board, State, with_value
from tutor.games.describing import cell_line, value_name
from tutor.games.game import Sketch
from tutor.ui.shell.page import SCANNED_AS_ONE
from tutor.ui.student.games.sheet import Lights, Sheet
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Arrangement, Places, Wrap
from tutor.ui.widgets.button import ARROW_MOVES, CHORD, ENTER_KEYS, Button, Pressable
from tutor.ui.widgets.paint import draw_box, draw_focus, smooth_painter
from tutor.ui.widgets.panels import reveal
from tutor.wording.text import capitalised

_FEW_CHOICES = 2  # with more, a first click only selects the cell
_KEYBOARD_SIGNS = str.maketrans("×÷−", "*/-")


@dataclass
class Cursor:
    """The selected cell. It outlives the page."""

    cell: int


class CellsBoard(Arrangement):
    def __init__(
        self,
        look: Look,
        board: Board,
        state: State,
        lights: Lights,
        cursor: Cursor,
        enter: Callable[[int, str], None],
        sketch: Sketch | None = None,
    ) -> None:
        self.look, self.board, self.state, self.lights, self.selection = look, board, state, lights, cursor
        self.sheet, self._enter, self._typed = Sheet(look.theme, board, sketch), enter, ""
        self.cells = [CellButton(self, cell) for cell in range(len(state))]
        super().__init__(self.cells, 0)
        self.setProperty(SCANNED_AS_ONE, True)
        self._select(cursor.cell)

    @property
    def entry(self) -> QWidget:
        return self.cells[self.selection.cell]

    def commit(self) -> None:
        """Each change is reported as it is made."""

    def value_buttons(self) -> QWidget:
        """They fill the selected cell, and say which key does the same."""
        theme, say = self.look.theme, self.look.say
        values = dict.fromkeys(value for cell in self.board.cells for value in cell.choices)
        buttons = []
        for value in values:
            name = value_name(self.board, value, say)
            label = value if name == value else f"{capitalised(name)} ({value})"
            buttons.append(Button(theme, label, partial(self._offer, value), name=f"value-{value}"))
            buttons[-1].repeats = True
        erase = Button(theme, say("games.erase"), self._erase, name="erase")
        row = Wrap([*buttons, erase], theme.space.hair * 2)
        row.setProperty(SCANNED_AS_ONE, len(buttons) > _FEW_CHOICES)
        return row

    def sizeHint(self) -> QSize:
        return QSize(self.sheet.natural_width, self.sheet.height(self.sheet.natural_width))

    def places(self, widgets: Sequence[QWidget], width: int) -> Places:
        yield from zip(self.cells, self.sheet.boxes(width), strict=True)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.sheet.paint_headings(painter, self.sheet.boxes(self.width()))

    def press(self, cell: int) -> None:
        choices, was_selected = self.board.cells[cell].choices, cell == self.selection.cell
        self._go_to(cell)
        if choices and (was_selected or len(choices) <= _FEW_CHOICES):
            cycle = (EMPTY, *choices)
            self._put(cycle[(cycle.index(self.state[cell]) + 1) % len(cycle)])

    def take_key(self, cell: int, event: QKeyEvent) -> bool:
        if cell != self.selection.cell:
            self._select(cell)
        if event.key() in ARROW_MOVES:
            self._move(*ARROW_MOVES[event.key()])
        elif event.key() == Qt.Key.Key_Backspace:
            self._erase()
        elif event.key() == Qt.Key.Key_Delete:
            self._put(EMPTY)
        else:
            return not event.modifiers() & CHORD and self._type(event.text())
        return True

    def _type(self, sign: str) -> bool:
        """A value of several characters is chosen as soon as it is begun."""
        choices = self.board.cells[self.selection.cell].choices
        for typed in (self._typed + sign, sign) if sign.strip() else ():
            if fitting := [one for one in choices if _as_typed(one).startswith(_as_typed(typed))]:
                self._typed = typed
                self._put(min(fitting, key=len))
                if len(fitting) == 1 and len(typed) == len(fitting[0]):
                    self._go_on()
                return True
        return False

    def _offer(self, value: str) -> None:
        if value in self.board.cells[self.selection.cell].choices:
            self._put(value)
            self._go_on()

    def _erase(self) -> None:
        """In a row, as in typing, an empty place gives way to the one before it."""
        if not self.sheet.is_grid and not self.state[self.selection.cell]:
            self._go_on(-1)
        self._put(EMPTY)

    def _put(self, value: str) -> None:
        cell = self.selection.cell
        if self.board.is_open(cell):
            self.state = with_value(self.state, cell, value)
            self.lights = {
                one: light for one, light in self.lights.items() if (one, light) != (cell, "wrong")
            }
            if self.sheet.sketch:  # it was about the board as it stood
                self.sheet = replace(self.sheet, sketch=None)
                self.update()
            self.cells[cell].refresh()
            self._enter(cell, value)

    def _go_on(self, step: int = 1) -> None:
        further = range(self.selection.cell + step, len(self.cells) if step > 0 else -1, step)
        if not self.sheet.is_grid and (found := [one for one in further if self.board.is_open(one)]):
            (self._go_to if self.entry.hasFocus() else self._select)(found[0])

    def _move(self, down: int, across: int) -> None:
        columns = self.board.columns or len(self.cells)
        row, column = divmod(self.selection.cell, columns)
        if 0 <= column + across < columns and 0 <= row + down < len(self.cells) // columns:
            self._go_to((row + down) * columns + column + across)

    def _go_to(self, cell: int) -> None:
        self._select(cell)
        self.entry.setFocus()
        reveal(self.entry)

    def _select(self, cell: int) -> None:
        """Tab enters the board once, at this cell."""
        self.selection.cell, self._typed = cell, ""
        for button in self.cells:
            button.setFocusPolicy(
                Qt.FocusPolicy.TabFocus if button is self.entry else Qt.FocusPolicy.ClickFocus
            )
        self.update()


class CellButton(Pressable):
    repeats = True

    def __init__(self, editor: CellsBoard, cell: int) -> None:
        super().__init__(lambda: editor.press(cell))
        self._editor, self._cell = editor, cell
        self.setObjectName(f"cell-{cell}")
        self.refresh()

    def refresh(self) -> None:
        editor, say = self._editor, self._editor.look.say
        parts = [cell_line(editor.board, editor.state, self._cell, say)]
        parts += [] if editor.board.is_open(self._cell) else [say("games.fixed")]
        parts += [say(f"games.light.{light}")] if (light := editor.lights.get(self._cell)) else []
        self.setAccessibleName(", ".join(parts))
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            event.ignore()  # it checks the board
        elif not self._editor.take_key(self._cell, event):
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        editor, cell, theme = self._editor, self._cell, self._editor.look.theme
        with smooth_painter(self) as painter:
            editor.sheet.paint_cell(painter, self.rect(), cell, editor.state[cell], editor.lights.get(cell))
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)
            elif cell == editor.selection.cell:
                draw_box(
                    painter, self.rect(), theme.space.radius, None, theme.colours.accent, theme.space.hair
                )


def _as_typed(value: str) -> str:
    return value.translate(_KEYBOARD_SIGNS).casefold()
