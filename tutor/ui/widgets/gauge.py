"""A score on its scale, with a mark at the target. Decoration: the figures are always written beside it."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor.ui.style.theme import Theme
from tutor.ui.widgets.paint import draw_bar, draw_box, smooth_painter


class Gauge(QWidget):
    def __init__(self, theme: Theme, score: float, target: float | None, out_of: float) -> None:
        super().__init__()
        self._theme, self._score, self._target, self._out_of = theme, score, target, out_of
        self.setFixedHeight(theme.space.pad)

    def sizeHint(self) -> QSize:
        return QSize(self._theme.width.tile // 2, self._theme.space.pad)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, space = self._theme, self._theme.space
        bar = QRect(0, (self.height() - space.bar) // 2, self.width(), space.bar)
        with smooth_painter(self) as painter:
            draw_bar(painter, bar, self._score / self._out_of, theme)
            if self._target is not None:
                left = round((self.width() - space.hair - 1) * self._target / self._out_of)
                draw_box(painter, QRect(left, 0, space.hair + 1, self.height()), 1, theme.colours.ink)
