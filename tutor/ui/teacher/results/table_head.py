"""The headings of the class table, which sort it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor.app.text.topics import column_text
from tutor.ui.teacher.results.columns import NAME, Columns, Order
from tutor.ui.widgets.arrangements import Arrangement, Places
from tutor.ui.widgets.button import ARROW_STEPS, ENTER_KEYS
from tutor.ui.widgets.choice import Choice
from tutor.ui.widgets.paint import draw_box, draw_focus, smooth_painter
from tutor.ui.widgets.paragraph import Paragraph


class Heading(Choice):
    """The arrows only move between headings, since pressing the chosen one again reverses the order."""

    def __init__(self, columns: Columns, column: str, order: Order) -> None:
        theme, say = columns.look.theme, columns.look.say
        chosen = column == order.column
        state = ("descending" if order.descending else "ascending") if chosen else "by"
        super().__init__(say(f"results.sort.{state}", column=columns.label(column)))
        self._theme, self._descending = theme, order.descending
        font = theme.font(theme.text.small, QFont.Weight.Medium)
        ink = theme.colours.accent if chosen else theme.colours.ink
        self._label = Paragraph(theme, column_text(column, say), font, ink)
        self.setObjectName(f"sort-{column}")
        self.setToolTip(self.accessibleName())
        self.start_with(chosen=chosen, any_chosen=True)

    def sizeHint(self) -> QSize:
        space = self._theme.space
        wide, high = self._label.natural_width + space.tight, self._label.line_height * 3 // 2
        return QSize(max(space.target, wide), max(space.target, high))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROW_STEPS.get(event.key()):
            row = self.parent().findChildren(Heading)  # type: ignore[union-attr]
            row[max(0, min(row.index(self) + step, len(row) - 1))].setFocus()
        elif event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, label = self._theme, self._label
        top, middle = (self.height() - label.line_height) // 2, self.width() / 2
        with smooth_painter(self) as painter:
            if self.underMouse():
                draw_box(painter, self.rect(), theme.space.radius, theme.colours.accent_tint)
            label.paint(painter, middle - label.natural_width / 2, top, label.natural_width)
            if self.isChecked():
                side, low = theme.text.small / 3, self.height() - theme.space.hair - 1
                base, tip = (low - side, low) if self._descending else (low, low - side)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(label.colour))
                painter.drawPolygon(
                    [QPointF(middle - side, base), QPointF(middle + side, base), QPointF(middle, tip)]
                )
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)


class TableHead(Arrangement):
    """Over narrow columns the headings take turns on two lines. Over cards they simply wrap."""

    def __init__(self, columns: Columns, order: Order, sort: Callable[[str], None]) -> None:
        self._columns = columns
        self._headings = [Heading(columns, key, order) for key in (NAME, *columns.keys)]
        super().__init__(self._headings, 0)
        for key, heading in zip((NAME, *columns.keys), self._headings, strict=True):
            heading.clicked.connect(partial(lambda column, _checked=False: sort(column), key))

    def places(self, widgets: Sequence[QWidget], width: int) -> Places:
        if (widths := self._columns.widths(width)) is None or not widgets:
            yield from self._wrapped(widgets, width)
            return
        (name, cell), (first, *others) = widths, widgets
        high = first.sizeHint().height()
        two_lines = any(one.sizeHint().width() > cell for one in others)
        yield first, QRect(0, high * two_lines, first.sizeHint().width(), high)
        for at, heading in enumerate(others):
            wide = min(heading.sizeHint().width(), 2 * cell)
            left = min(name + at * cell + (cell - wide) // 2, width - wide)
            yield heading, QRect(left, high * (two_lines and at % 2 == 1), wide, high)

    def _wrapped(self, widgets: Sequence[QWidget], width: int) -> Places:
        space, left, top = self._columns.look.theme.space, 0, 0
        for heading in widgets:
            wide, high = min(width, heading.sizeHint().width() + space.pad), heading.sizeHint().height()
            if left + wide > width:
                left, top = 0, top + high + space.tight
            yield heading, QRect(left, top, wide, high)
            left += wide + space.tight

    def paintEvent(self, event: QPaintEvent) -> None:
        """A line leads from each upper heading to its column. With no columns, a box shows it is a button."""
        theme = self._columns.look.theme
        with smooth_painter(self) as painter:
            if (widths := self._columns.widths(self.width())) is None:
                for heading in self._headings:
                    draw_box(painter, heading.geometry(), theme.space.radius, None, theme.colours.line)
                return
            (name, cell), colour = widths, QColor(theme.colours.line)
            for at, heading in enumerate(self._headings[1:]):
                top = heading.geometry().bottom() + 1
                painter.fillRect(name + at * cell + cell // 2, top, 1, self.height() - top, colour)
