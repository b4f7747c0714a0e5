"""A share of a whole. Decoration: the figure is always written beside it."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor.ui.style.theme import Theme
from tutor.ui.widgets.paint import draw_bar, smooth_painter


class Bar(QWidget):
    def __init__(self, theme: Theme, fraction: float) -> None:
        super().__init__()
        self._theme, self._fraction = theme, fraction
        self.setFixedHeight(theme.space.bar)

    def sizeHint(self) -> QSize:
        return QSize(self._theme.width.tile // 2, self._theme.space.bar)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_bar(painter, self.rect(), self._fraction, self._theme)
