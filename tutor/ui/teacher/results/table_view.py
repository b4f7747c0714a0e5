"""The class table on screen: a line for each row where the columns fit, and otherwise a card."""

from collections.abc import Iterator

from PySide6.QtCore import QModelIndex, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from tutor.reports.classroom.class_report import ClassReport
from tutor.ui.teacher.results.columns import NAME, QUESTIONS, figures_in
from tutor.ui.teacher.results.table_model import ClassModel, is_flagged
from tutor.ui.widgets.button import CHORD
from tutor.ui.widgets.paint import draw_box, draw_focus, smooth_painter
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.table import Index, Table

_FLAG = ((0.15, 1), (0.15, 0), (0.95, 0.3), (0.3, 0.6), (0.3, 1))  # in a unit square

Part = tuple[Paragraph, QRect, str | None]  # with its fill


class ClassTable(Table):
    wanted = Signal(str)  # a column that the keyboard is about to enter

    def __init__(self, model: ClassModel) -> None:
        super().__init__(model, model.columns.look.say("results.table"))
        self._columns, self._keys, self._cells = model.columns, model.keys, _Cells(model, self)
        self.setItemDelegate(self._cells)
        self.setObjectName("students")
        self.go_to(0)

    def column_widths(self, width: int) -> list[int]:
        widths = self._columns.widths(width) or {NAME: width}
        return [widths.get(key, 0) for key in self._keys]

    def row_heights(self, width: int) -> list[int]:
        return [self._cells.height(row, width) for row in range(self.model().rowCount())]

    def fit(self) -> None:
        super().fit()
        if self.isColumnHidden(self.currentIndex().column()):
            self.go_to(self.currentIndex().row())

    def moveCursor(self, action: Table.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """Sideways, the arrows reach the columns that are out of view too."""
        here, last = self.currentIndex(), len(self._keys) - 1
        sideways = {
            Table.CursorAction.MoveLeft: max(0, here.column() - 1),
            Table.CursorAction.MoveRight: min(last, here.column() + 1),
            Table.CursorAction.MoveEnd: last,
        }
        if action not in sideways or modifiers & CHORD or not self._columns.widths(self.width()):
            return super().moveCursor(action, modifiers)
        self.wanted.emit(self._keys[sideways[action]])
        return here.siblingAtColumn(sideways[action])

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, row = self._columns.look.theme, self.currentIndex().row()
        with smooth_painter(self.viewport()) as painter:
            for at in range(self.model().rowCount() if self._columns.widths(self.width()) else 0):
                low = self.rowViewportPosition(at) + self.rowHeight(at) - 1
                painter.fillRect(
                    0, low, self.width(), 1, QColor(theme.colours.edge if at else theme.colours.line)
                )
            if self.hasFocus():
                line = QRect(0, self.rowViewportPosition(row), self.width(), self.rowHeight(row))
                on_a_figure = self.currentIndex().column() > 0
                draw_focus(painter, self.visualRect(self.currentIndex()) if on_a_figure else line, theme)


class _Cells(QStyledItemDelegate):
    def __init__(self, model: ClassModel, table: Table) -> None:
        super().__init__(table)
        self._model, self._table, self._columns = model, table, model.columns
        theme = self._theme = model.columns.look.theme
        fonts = (
            theme.bold if is_flagged(one) or isinstance(one, ClassReport) else theme.font
            for one in model.rows
        )
        self._names = [
            Paragraph(theme, model.name(one), font(theme.text.small), theme.colours.ink)
            for one, font in zip(model.rows, fonts, strict=True)
        ]

    def height(self, row: int, width: int) -> int:
        space = self._theme.space
        if self._columns.widths(width):
            high = (
                self._names[row].height(self._columns.name_width - space.tight - self._flag_width(row))
                + space.tight
            )
        else:
            high = max(place.bottom() for _, place, _ in self._card(row, width)) + space.gap
        return max(space.target, high)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        space, row, rect = self._theme.space, index.row(), self._table.visualRect(index)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.column():
            whose, key = self._model.rows[row], self._model.keys[index.column()]
            text, place = (
                self._columns.shaped(index.data()),
                rect.adjusted(space.hair, space.hair + 1, -space.hair, -space.hair - 2),
            )
            place.setLeft(min(place.left(), place.right() + 1 - text.natural_width))  # a whole school's count
            self._figure(painter, text, place, self._columns.fill(whose, key))
        elif self._columns.widths(self._table.width()):
            self._name(painter, row, rect.adjusted(space.tight, 0, -self._flag_width(row), 0))
        else:
            draw_box(painter, rect.adjusted(0, 1, 0, -1), space.radius, None, self._theme.colours.edge)
            (_, place, _), *figures = self._card(row, rect.width())
            self._name(painter, row, place.translated(rect.topLeft()))
            for text, place, fill in figures:
                self._figure(painter, text, place.translated(rect.topLeft()), fill)

    def _flag_width(self, row: int) -> int:
        return self._theme.text.small if is_flagged(self._model.rows[row]) else 0

    def _name(self, painter: QPainter, row: int, place: QRect) -> None:
        name = self._names[row]
        top = place.y() + (place.height() - name.height(place.width())) // 2
        name.paint(painter, place.x(), top, place.width())
        if room := self._flag_width(row):
            side = room * 0.8
            left = place.x() + min(place.width(), name.natural_width) + room - side
            corner = QPointF(left, top + (name.line_height - side) / 2)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._theme.colours.bad))
            painter.drawPolygon([corner + QPointF(x, y) * side for x, y in _FLAG])

    def _figure(self, painter: QPainter, text: Paragraph, place: QRect, fill: str | None) -> None:
        draw_box(painter, place, self._theme.space.tight, fill)
        wide = min(text.natural_width, place.width())
        top = place.y() + (place.height() - text.height(wide)) // 2
        text.paint(painter, place.x() + (place.width() - wide) / 2, top, wide)

    def _card(self, row: int, width: int) -> Iterator[Part]:
        columns, space, whose, name = (
            self._columns,
            self._theme.space,
            self._model.rows[row],
            self._names[row],
        )
        room = width - 2 * space.gap
        high = name.height(room - self._flag_width(row))
        yield name, QRect(space.gap, space.gap, room - self._flag_width(row), high), None
        left, top, high = 0, space.gap + high + space.tight, 0
        for key in columns.keys:
            if key == QUESTIONS or figures_in(whose, key).questions:
                text = columns.shaped(f"{columns.label(key)}: {columns.text(whose, key)}")
                wide = min(room, text.natural_width + 2 * space.gap)
                if left + wide > room:
                    left, top = 0, top + high + space.tight
                high = text.height(wide) + space.tight
                fill = columns.fill(whose, key) or self._theme.colours.page
                yield text, QRect(space.gap + left, top, wide, high), fill
                left += wide + space.tight
