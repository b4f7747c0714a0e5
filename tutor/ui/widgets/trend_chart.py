"""A few columns over time, each with its figure above it. The arrows walk them."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from tutor.ui.style.theme import Theme
from tutor.ui.widgets.arrangements import Arrangement, Places
from tutor.ui.widgets.paint import draw_box, draw_focus, smooth_painter
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.walk import Walk

_LINES_HIGH = 5


@dataclass(frozen=True)
class Point:
    fraction: float  # of the column's track
    figure: str
    in_words: str


class _Column(QLabel):
    def __init__(self, theme: Theme, point: Point) -> None:
        super().__init__()
        self._theme, self._fraction = theme, point.fraction
        self.figure = Paragraph(theme, point.figure, theme.font(theme.text.small), theme.colours.ink)
        self.setAccessibleName(point.in_words)

    def sizeHint(self) -> QSize:
        line = self.figure.line_height
        return QSize(max(self.figure.natural_width + self._theme.space.gap, 2 * line), _LINES_HIGH * line)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, figure, radius = self._theme, self.figure, 2 * self._theme.space.hair
        track = self.rect().adjusted(theme.space.tight, figure.line_height, -theme.space.tight, -radius)
        with smooth_painter(self) as painter:
            draw_box(painter, track, radius, theme.colours.track)
            if filled := round(track.height() * max(0, self._fraction)):
                draw_box(
                    painter, track.adjusted(0, track.height() - filled, 0, 0), radius, theme.colours.accent
                )
            figure.paint(painter, (self.width() - figure.natural_width) / 2, 0, figure.natural_width)
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)


class TrendChart(Arrangement):
    """The oldest column first. Where they do not all fit, they go on in another row."""

    def __init__(self, theme: Theme, points: Sequence[Point]) -> None:
        self.columns = [_Column(theme, point) for point in points]
        super().__init__(self.columns, 0)
        Walk(self, self.columns)

    def places(self, widgets: Sequence[QWidget], width: int) -> Places:
        wide, high = max(widget.sizeHint().width() for widget in widgets), widgets[0].sizeHint().height()
        in_a_row = max(1, width // wide)
        for at, widget in enumerate(widgets):
            yield widget, QRect(at % in_a_row * wide, at // in_a_row * high, wide, high)
