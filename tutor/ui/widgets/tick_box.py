"""A fact that is switched on or off."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from tutor.ui.style.theme import Theme
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import ARROW_KEYS, ENTER_KEYS, set_plain_label
from tutor.ui.widgets.paint import Mark, draw_box, draw_focus, draw_mark, smooth_painter
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.sizing import height_follows_width


class TickBox(QAbstractButton):
    """A check box to a screen reader, with a label that wraps."""

    def __init__(self, theme: Theme, label: str, spoken: str) -> None:
        super().__init__()
        self._theme = theme
        self._label = Paragraph(theme, label, theme.font(), theme.colours.ink)
        self._side = theme.text.heading
        self._left = self._side + theme.space.gap + theme.space.tight + theme.space.hair
        set_plain_label(self, spoken)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        height_follows_width(self)

    def sizeHint(self) -> QSize:
        width = self._left + self._label.natural_width + self._theme.space.gap
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(self._theme.space.target, self._theme.space.target)

    def heightForWidth(self, width: int) -> int:
        space = self._theme.space
        return max(space.target, self._label.height(self._room(width)) + space.gap)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_KEYS:
            self.focusNextPrevChild(event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Right))
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, side, room = self._theme, self._side, self._room(self.width())
        colours, space, on = theme.colours, theme.space, self.isChecked()
        box = QRect(space.gap, (self.height() - side) // 2, side, side)
        with smooth_painter(self) as painter:
            fill = colours.accent_tint if on or self.underMouse() else colours.surface
            draw_box(painter, self.rect(), space.radius, fill, colours.accent if on else colours.edge)
            if on:
                draw_box(painter, box, side / 5, colours.accent)
                draw_mark(
                    painter, Mark.TICK, box.x() + side / 8, self.height() / 2, side * 0.75, colours.on_accent
                )
            else:
                draw_box(painter, box, side / 5, colours.surface, colours.line, space.hair)
            self._label.paint(painter, self._left, (self.height() - self._label.height(room)) // 2, room)
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)

    def _room(self, width: int) -> int:
        return width - self._left - self._theme.space.gap


def tick_boxes(theme: Theme, labels: Mapping[str, str], ticked: set[str]) -> Wrap:
    """They keep `ticked` up to date with their names."""

    def toggled(name: str, on: bool) -> None:
        ticked.add(name) if on else ticked.discard(name)

    boxes = []
    for name, label in labels.items():
        box = TickBox(theme, label, label)
        box.setObjectName(name)
        box.setChecked(name in ticked)
        box.toggled.connect(partial(toggled, name))
        boxes.append(box)
    return Wrap(boxes, theme.space.tight)
