"""A few short alternatives."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QSize
from PySide6.QtGui import QFont, QKeyEvent, QPaintEvent

from tutor.ui.style.theme import Theme
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import ARROW_STEPS
from tutor.ui.widgets.choice import Choice
from tutor.ui.widgets.paint import Mark, draw_box, draw_focus, draw_mark, smooth_painter
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.sizing import height_follows_width

T = TypeVar("T")


class Chip(Choice):
    """The chosen one has a tick as well as a colour."""

    def __init__(self, theme: Theme, text: str) -> None:
        super().__init__(text)
        self._theme = theme
        self._label = Paragraph(theme, text, theme.font(weight=QFont.Weight.Medium), theme.colours.ink)
        self._mark_width = theme.text.small + theme.space.tight
        self._around = self._mark_width + 2 * theme.space.gap
        height_follows_width(self)

    def sizeHint(self) -> QSize:
        width = self._label.natural_width + self._around
        return QSize(width, self.heightForWidth(width))

    def heightForWidth(self, width: int) -> int:
        space = self._theme.space
        return max(space.target, self._label.height(width - self._around) + space.gap)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt would choose the next chip before focusing it, and a choice may rebuild the page."""
        if (step := ARROW_STEPS.get(event.key())) is None:
            super().keyPressEvent(event)
            return
        row = self.parent().findChildren(Chip)  # type: ignore[union-attr]
        following = row[max(0, min(row.index(self) + step, len(row) - 1))]
        following.setFocus()
        following.setChecked(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, label, chosen = self._theme, self._label, self.isChecked()
        colours, room = theme.colours, min(label.natural_width, self.width() - self._around)
        left = (self.width() - room - chosen * self._mark_width) / 2
        fill = colours.accent_tint if chosen or self.underMouse() else colours.surface
        with smooth_painter(self) as painter:
            if chosen:
                draw_box(painter, self.rect(), theme.space.radius, fill, colours.accent, theme.space.hair)
                draw_mark(painter, Mark.TICK, left, self.height() / 2, theme.text.small, colours.accent)
            else:
                draw_box(painter, self.rect(), theme.space.radius, fill, colours.line)
            label.paint(
                painter, left + chosen * self._mark_width, (self.height() - label.height(room)) // 2, room
            )
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)


def chips(
    theme: Theme, name: str, group: str, labels: Mapping[T, str], chosen: T, choose: Callable[[T], None]
) -> Wrap:
    """`group` is what a screen reader is told that they are choices of."""

    def toggled(value: T, on: bool) -> None:
        if on:
            choose(value)

    made = []
    for value, label in labels.items():
        chip = Chip(theme, label)
        chip.setObjectName(f"{name}-{value}")
        chip.setAccessibleName(f"{label}, {group}")
        chip.start_with(chosen=value == chosen, any_chosen=chosen in labels)
        chip.toggled.connect(partial(toggled, value))
        made.append(chip)
    return Wrap(made, theme.space.tight + theme.space.hair)
