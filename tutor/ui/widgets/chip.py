"""One of a few short alternatives."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QFont, QPaintEvent

from tutor.ui.theme import Theme
from tutor.ui.widgets.choice import Choice
from tutor.ui.widgets.paint import Mark, draw_box, draw_focus, draw_mark, smooth_painter
from tutor.ui.widgets.paragraph import Paragraph


class Chip(Choice):
    """The chosen one has a tick as well as a colour."""

    def __init__(self, theme: Theme, text: str) -> None:
        super().__init__(text)
        self._theme = theme
        self._label = Paragraph(theme, text, theme.font(weight=QFont.Weight.Medium), theme.colours.ink)
        self._mark_width = theme.text.small + theme.space.tight

    def sizeHint(self) -> QSize:
        space, label = self._theme.space, self._label
        width = label.natural_width + self._mark_width + 2 * space.gap
        return QSize(width, max(space.target, label.line_height + space.gap))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, label, chosen = self._theme, self._label, self.isChecked()
        colours = theme.colours
        left = (self.width() - label.natural_width - chosen * self._mark_width) / 2
        fill = colours.accent_tint if chosen or self.underMouse() else colours.surface
        with smooth_painter(self) as painter:
            if chosen:
                draw_box(painter, self.rect(), theme.space.radius, fill, colours.accent, theme.space.hair)
                draw_mark(painter, Mark.TICK, left, self.height() / 2, theme.text.small, colours.accent)
            else:
                draw_box(painter, self.rect(), theme.space.radius, fill, colours.line)
            top = (self.height() - label.line_height) // 2
            label.paint(painter, left + chosen * self._mark_width, top, label.natural_width)
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)
