"""A few columns over time, each with its figure above it."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor.ui.theme import Theme
from tutor.ui.widgets.paint import draw_box, smooth_painter

_LINES_HIGH = 7


class TrendChart(QWidget):
    """`ends` label the oldest and the newest column. Each column stands in a track as high as `most`."""

    def __init__(self, theme: Theme, values: Sequence[int], most: int, ends: tuple[str, str]) -> None:
        super().__init__()
        self._theme, self._values, self._most, self._ends = theme, values, most, ends
        self._line = round(theme.text.small * 1.5)
        self.setFixedHeight(_LINES_HIGH * self._line)

    def sizeHint(self) -> QSize:
        return QSize(self._theme.width.tile, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, line, colours = self._theme, self._line, self._theme.colours
        step = min(self.width() // len(self._values), 4 * line)
        inset, high, radius = step // 6, self.height() - 2 * line, 2 * theme.space.hair
        with smooth_painter(self) as painter:
            painter.setFont(theme.font(theme.text.small))
            for at, value in enumerate(self._values):
                track = QRect(at * step + inset, line, step - 2 * inset, high)
                draw_box(painter, track, radius, colours.track)
                if value:
                    filled = track.adjusted(0, high - high * value // self._most, 0, 0)
                    draw_box(painter, filled, radius, colours.accent)
                painter.setPen(QColor(colours.ink))
                painter.drawText(QRect(at * step, 0, step, line), Qt.AlignmentFlag.AlignCenter, str(value))
            painter.setPen(QColor(colours.muted))
            under = QRect(inset, line + high, step * len(self._values) - 2 * inset, line)
            for text, side in zip(
                self._ends, (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight), strict=True
            ):
                painter.drawText(under, side | Qt.AlignmentFlag.AlignVCenter, text)
