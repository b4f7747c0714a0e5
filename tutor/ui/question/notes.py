"""The grid that a student marks while solving a puzzle."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from tutor.model.clue_pictures import BLANK, NO, YES, Cell, NoteGrid, short_columns
from tutor.ui.style.look import Look
from tutor.ui.style.theme import Theme
from tutor.ui.widgets.arrangements import Arrangement, Places, Wrap, height_at
from tutor.ui.widgets.button import ARROW_MOVES, ENTER_KEYS, Button
from tutor.ui.widgets.chip import Chip, chips
from tutor.ui.widgets.paint import Mark, draw_box, draw_focus, draw_mark, smooth_painter
from tutor.ui.widgets.panels import Column, reveal
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.text import Text, note

_NEXT = {BLANK: NO, NO: YES, YES: BLANK}  # most marks are a no, so that takes one press
_ONE_GROUP_FROM = 200  # percent: all of them together would take screens
_WORDS = {BLANK: "grids.notes.blank", NO: "grids.notes.no", YES: "grids.notes.yes"}


class NotesView(Column):
    """`marks` holds each yes and no, and is changed in place so that it outlives the page."""

    changed = Signal()

    def __init__(self, look: Look, grid: NoteGrid, marks: dict[Cell, str]) -> None:
        theme, say = look.theme, look.say
        self.cells: dict[Cell, NoteCell] = {}
        self._lines: list[list[NoteCell]] = []  # through all the groups, for the arrows
        blocks, label_width = [], _label_width(theme, grid)
        for group, (heading, rows) in enumerate(grid.groups):
            for row, label in enumerate(rows):
                for column, name in enumerate(grid.columns):
                    cell = (group, row, column)
                    self.cells[cell] = NoteCell(
                        look, label, name, cell, marks, self._move, self._hold_the_stop
                    )
                self._lines.append([self.cells[group, row, column] for column in range(len(grid.columns))])
            blocks.append(_Block(theme, grid, heading, rows, self._lines[-len(rows) :], label_width))
        self.clear = Button(
            theme, say("grids.notes.clear"), self._clear, name="notes-clear", quiet=True, final=True
        )
        self._blocks, self._tabs = blocks, list[Chip]()
        head: QWidget = note(theme, say("grids.notes.help"))
        if look.scale >= _ONE_GROUP_FROM and look.stacked and len(blocks) > 1:
            names = dict(enumerate(heading for heading, _ in grid.groups))
            tabs = chips(theme, "note-group", say("grids.notes.title"), names, 0, self._show_group)
            self._tabs, head = tabs.findChildren(Chip), Column([head, tabs], theme.space.tight)
        parts = [head, Wrap(blocks, theme.space.pad), Wrap([self.clear], theme.space.gap)]
        super().__init__(parts, theme.space.tight)
        self.setAccessibleName(say("grids.notes.title"))
        self._hold_the_stop(self._lines[0][0])
        for one in self.cells.values():
            one.marked.connect(self.changed)

    def _hold_the_stop(self, current: "NoteCell") -> None:
        """Tab enters the grid once, where it was left. With large text, only that group is shown."""
        for cell in self.cells.values():
            cell.setFocusPolicy(Qt.FocusPolicy.StrongFocus if cell is current else Qt.FocusPolicy.ClickFocus)
        if self._tabs:
            group = next(group for (group, _, _), cell in self.cells.items() if cell is current)
            self._blocks[group].show()
            if any(block.isAncestorOf(self.window().focusWidget()) for block in self._blocks):
                current.setFocus()  # out of a group that is about to go
            for block in (*self._blocks[:group], *self._blocks[group + 1 :]):
                block.hide()
            self._tabs[group].setChecked(True)

    def _show_group(self, group: int) -> None:
        if self._blocks[group].isHidden():
            self._hold_the_stop(self.cells[group, 0, 0])

    def _move(self, start: "NoteCell", down: int, across: int) -> None:
        line = next(at for at, cells in enumerate(self._lines) if start in cells)
        row, column = line + down, self._lines[line].index(start) + across
        if 0 <= row < len(self._lines) and 0 <= column < len(self._lines[row]):
            self._lines[row][column].setFocus(Qt.FocusReason.OtherFocusReason)
            reveal(self._lines[row][column])

    def _clear(self) -> None:
        self.blockSignals(True)
        for cell in self.cells.values():
            cell.set_mark(BLANK)
        self.blockSignals(False)
        self.changed.emit()


class NoteCell(QCheckBox):
    """A check box that is checked for a yes. Its name ends in its mark, which tells a no from a blank."""

    marked = Signal()

    def __init__(
        self,
        look: Look,
        row: str,
        column: str,
        cell: Cell,
        marks: dict[Cell, str],
        move: Callable[["NoteCell", int, int], None],
        focused: Callable[["NoteCell"], None],
    ) -> None:
        super().__init__()
        self._look, self._row, self._column, self._cell, self._marks = look, row, column, cell, marks
        self._move, self._focused = move, focused
        self.setObjectName("note-{}-{}-{}".format(*cell))
        self.setAccessibleDescription(look.say("grids.notes.help") if cell == (0, 0, 0) else "")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.set_mark(self.mark)
        # A screen reader toggles a check box without clicking it.
        self.toggled.connect(self._advance)

    @property
    def mark(self) -> str:
        return self._marks.get(self._cell, BLANK)

    def set_mark(self, mark: str) -> None:
        before = self.mark
        if mark == BLANK:
            self._marks.pop(self._cell, None)
        else:
            self._marks[self._cell] = mark
        say = self._look.say
        self.setAccessibleName(
            say("grids.notes.cell", row=self._row, column=self._column, mark=say(_WORDS[mark]))
        )
        blocked = self.blockSignals(True)
        self.setChecked(mark == YES)
        self.blockSignals(blocked)
        self.update()
        if mark != before:
            self.marked.emit()

    def _advance(self) -> None:
        self.set_mark(_NEXT[self.mark])

    def nextCheckState(self) -> None:
        self._advance()

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def sizeHint(self) -> QSize:
        theme = self._look.theme
        side = max(theme.space.target, theme.text.body + theme.space.gap)
        return QSize(side, side)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._focused(self)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_MOVES:
            self._move(self, *ARROW_MOVES[event.key()])
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.set_mark(BLANK)
        elif event.key() in ENTER_KEYS:
            event.ignore()  # it checks the answer
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, mark = self._look.theme, self.mark
        colours, side = theme.colours, theme.text.reading
        fill = (
            colours.accent if mark == YES else colours.accent_tint if self.underMouse() else colours.surface
        )
        with smooth_painter(self) as painter:
            draw_box(painter, self.rect(), theme.space.radius, fill, colours.line)
            if mark != BLANK:
                sign, ink = (Mark.TICK, colours.on_accent) if mark == YES else (Mark.CROSS, colours.muted)
                draw_mark(painter, sign, (self.width() - side) / 2, self.height() / 2, side, ink)
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)


def _label_width(theme: Theme, grid: NoteGrid) -> int:
    """Measured over every group, so that the blocks line up."""
    texts = (text for title, rows in grid.groups for text in (title, *rows))
    bold = theme.bold(theme.text.small)
    return theme.space.tight + max(
        Paragraph(theme, text, bold, theme.colours.ink).natural_width for text in texts
    )


class _Block(Arrangement):
    """One group. Short of room, the columns go by their initials, and then each label stands over its row."""

    def __init__(
        self,
        theme: Theme,
        grid: NoteGrid,
        heading: str,
        rows: Sequence[str],
        cells: Sequence[Sequence[NoteCell]],
        label_width: int,
    ) -> None:
        small = theme.font(theme.text.small)
        self._labels = [
            Text(theme, heading, theme.bold(theme.text.small)),
            *(Text(theme, row, small) for row in rows),
        ]
        self._full = [Text(theme, name, small) for name in grid.columns]
        self._short = [Text(theme, name, small) for name in short_columns(grid)]
        self._cells = cells
        self._label_width = label_width
        self._side, self._margin = cells[0][0].sizeHint().width(), theme.space.tight
        widgets = [*self._labels, *self._full, *self._short, *(cell for line in cells for cell in line)]
        super().__init__(widgets, theme.space.hair)

    def sizeHint(self) -> QSize:
        width = self._label_width + self._across(self._full)
        return QSize(width, self.heightForWidth(width))

    def _cell_width(self, headings: Sequence[Text]) -> int:
        return max(self._side, *(one.sizeHint().width() + self._margin for one in headings))

    def _across(self, headings: Sequence[Text]) -> int:
        return len(headings) * (self._cell_width(headings) + self._gap) - self._gap

    def _headings(self, width: int) -> Sequence[Text]:
        return self._full if self._label_width + self._across(self._full) <= width else self._short

    def resizeEvent(self, event: QResizeEvent) -> None:
        shown = self._headings(self.width())
        for heading in (*self._full, *self._short):
            heading.setVisible(heading in shown)
        super().resizeEvent(event)

    def places(self, widgets: Sequence[QWidget], width: int) -> Places:
        headings = self._headings(width)
        wide, beside = self._cell_width(headings), self._label_width + self._across(headings) <= width
        left, label_width = (self._label_width, self._label_width) if beside else (0, width)
        top = 0
        lines: list[Sequence[QWidget]] = [headings, *self._cells]
        for label, line in zip(self._labels, lines, strict=True):
            label_height = height_at(label, label_width)
            high = label_height if line is headings else max(self._side, beside * label_height)
            yield label, QRect(0, top + beside * (high - label_height) // 2, label_width, label_height)
            top += 0 if beside else label_height
            for column, widget in enumerate(line):
                own = widget.sizeHint().width() if line is headings else wide
                yield widget, QRect(left + column * (wide + self._gap) + (wide - own) // 2, top, own, high)
            top += high + self._gap
