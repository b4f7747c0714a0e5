"""The headings of the class table, which sort it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor.ui.teacher.results.columns import NAME, Columns, Order
from tutor.ui.widgets.arrangements import Arrangement, Places
from tutor.ui.widgets.button import ARROW_STEPS, ENTER_KEYS
from tutor.ui.widgets.choice import Choice
from tutor.ui.widgets.paint import draw_box, draw_focus, smooth_painter


class Heading(Choice):
    """The arrows only move between headings, since pressing the chosen one again reverses the order."""

    def __init__(self, columns: Columns, column: str, order: Order, move: Callable[[str, int], None]) -> None:
        theme, say = columns.look.theme, columns.look.say
        chosen = column == order.column
        state = ("descending" if order.descending else "ascending") if chosen else "by"
        super().__init__(say(f"results.sort.{state}", column=columns.label(column)))
        self._theme, self._descending = theme, order.descending
        self._label = columns.heading(column, theme.colours.accent if chosen else theme.colours.ink)
        self._move = partial(move, column)
        self.setObjectName(f"sort-{column}")
        self.setToolTip(self.accessibleName())
        self.start_with(chosen=chosen, any_chosen=True)

    def sizeHint(self) -> QSize:
        space = self._theme.space
        wide, high = self._label.natural_width + space.gap, self._label.line_height * 3 // 2
        return QSize(max(space.target, wide), max(space.target, high))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROW_STEPS.get(event.key()):
            self._move(step)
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
    """A heading over each column that is in view. Over cards they simply wrap."""

    wanted = Signal(str)  # a column that the keyboard is about to enter

    def __init__(self, columns: Columns, order: Order, sort: Callable[[str], None]) -> None:
        self._columns = columns
        self._headings = {key: Heading(columns, key, order, self._step) for key in (NAME, *columns.keys)}
        super().__init__(self._headings.values(), 0)
        for key, heading in self._headings.items():
            heading.clicked.connect(partial(lambda column, _checked=False: sort(column), key))

    def fit(self) -> None:
        """Tab enters at the heading that sorts, or at the names if that one is out of view."""
        shown = self._columns.widths(self.width()) or self._headings
        entry = next((key for key in shown if self._headings[key].isChecked()), NAME)
        for key, heading in self._headings.items():
            if heading.hasFocus() and key not in shown:
                self._headings[NAME].setFocus()
            heading.setVisible(key in shown)
            heading.setFocusPolicy(Qt.FocusPolicy.StrongFocus if key == entry else Qt.FocusPolicy.ClickFocus)
        self._rearrange()

    def places(self, widgets: Sequence[QWidget], width: int) -> Places:
        if not (widths := self._columns.widths(width)):
            yield from self._wrapped(width)
            return
        left = 0
        for key, wide in widths.items():
            heading = self._headings[key]
            own = heading.sizeHint()
            yield heading, QRect(left, 0, min(wide, own.width()) if key == NAME else wide, own.height())
            left += wide

    def _step(self, column: str, step: int) -> None:
        keys = list(self._headings)
        following = keys[max(0, min(keys.index(column) + step, len(keys) - 1))]
        self.wanted.emit(following)
        self._headings[following].setFocus()

    def _wrapped(self, width: int) -> Places:
        space, left, top = self._columns.look.theme.space, 0, 0
        for heading in self._headings.values():
            wide, high = min(width, heading.sizeHint().width() + space.pad), heading.sizeHint().height()
            if left + wide > width:
                left, top = 0, top + high + space.tight
            yield heading, QRect(left, top, wide, high)
            left += wide + space.tight

    def paintEvent(self, event: QPaintEvent) -> None:
        """With no columns under it, a box shows that a heading is a button."""
        theme = self._columns.look.theme
        with smooth_painter(self) as painter:
            if self._columns.widths(self.width()):
                painter.fillRect(0, self.height() - 1, self.width(), 1, QColor(theme.colours.line))
                return
            for heading in self._headings.values():
                draw_box(painter, heading.geometry(), theme.space.radius, None, theme.colours.line)
