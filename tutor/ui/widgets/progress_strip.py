"""How far a quiz or a lesson has come. Decoration: the place is always written beside it."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor.ui.style.theme import Theme
from tutor.ui.widgets.paint import draw_bar, smooth_painter


class ProgressStrip(QWidget):
    """A piece for each step, or one bar where the pieces would be too small. A header stretches it."""

    def __init__(self, theme: Theme, reached: int, total: int) -> None:
        super().__init__()
        self._theme, self.reached, self.total = theme, reached, total

    def sizeHint(self) -> QSize:
        return QSize(self._theme.space.target, self._theme.space.bar)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, gap = self._theme, 2 * self._theme.space.hair
        pitch = (self.width() + gap) / self.total
        with smooth_painter(self) as painter:
            if pitch < 2 * theme.space.bar:
                draw_bar(painter, self.rect(), self.reached / self.total, theme)
                return
            for at in range(self.total):
                piece = QRect(round(at * pitch), 0, round(pitch) - gap, self.height())
                draw_bar(painter, piece, at < self.reached, theme)
