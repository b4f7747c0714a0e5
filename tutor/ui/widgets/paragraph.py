"""Plain text, measured and painted."""

from math import ceil

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from tutor.ui.theme import Theme


class Paragraph:
    """Unlike a QLabel, it takes the theme's line spacing and breaks a word that is wider than the line."""

    def __init__(self, theme: Theme, text: str, font: QFont, colour: str) -> None:
        self.text = text = text.replace("\n", " ")
        self.colour = colour
        self.line_height = round(font.pixelSize() * theme.line_spacing)
        self.natural_width = ceil(QFontMetricsF(font).horizontalAdvance(text)) + 1 if text else 0
        self._layout = QTextLayout(text, font)
        self._layout.setCacheEnabled(True)  # or the text is shaped again for every paint
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self._layout.setTextOption(option)
        self._laid_out_for: int | None = None
        self._heights: dict[int, int] = {}

    def height(self, width: int) -> int:
        if not self.text:
            return 0
        if width >= self.natural_width:
            return self.line_height
        if width not in self._heights:
            self._lay_out(width)
            self._heights[width] = self._layout.lineCount() * self.line_height
        return self._heights[width]

    def paint(self, painter: QPainter, left: float, top: float, width: int) -> None:
        self._lay_out(width)
        painter.setPen(QColor(self.colour))
        self._layout.draw(painter, QPointF(left, top))

    def _lay_out(self, width: int) -> None:
        if width == self._laid_out_for:
            return
        self._laid_out_for = width
        self._layout.beginLayout()
        top = 0
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth(max(width, 1))
            line.setPosition(QPointF(0, top + (self.line_height - line.height()) / 2))
            top += self.line_height
        self._layout.endLayout()
