"""A frame laid over part of a widget. As its child, it scrolls and goes with it."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor.ui.style.theme import Theme
from tutor.ui.widgets.paint import draw_box, smooth_painter
from tutor.ui.widgets.panels import reveal

_TINT = 0.1


class Band(QWidget):
    def __init__(
        self, theme: Theme, over: QWidget, place: QRect, *, tinted: bool = False, thick: bool = False
    ) -> None:
        super().__init__(over)
        self._theme, self._tinted, self._thick = theme, tinted, thick
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(place & over.rect())
        self.show()

    def bring_into_view(self) -> None:
        reveal(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        accent, hair = self._theme.colours.accent, self._theme.space.hair
        with smooth_painter(self) as painter:
            if self._tinted:
                tint = QColor(accent)
                tint.setAlphaF(_TINT)
                painter.fillRect(self.rect(), tint)
            if self._thick:  # in two colours, so that it shows on a button of either
                colours, radius = self._theme.colours, self._theme.space.radius
                draw_box(painter, self.rect(), radius, None, colours.surface, 3 * hair + 1)
                draw_box(painter, self.rect(), radius, None, colours.ink, 2 * hair + 1)
            else:
                draw_box(painter, self.rect(), 2 * hair, None, accent, hair)
