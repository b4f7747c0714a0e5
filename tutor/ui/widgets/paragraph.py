"""Plain text, measured and painted."""

import re
from collections.abc import Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextCharFormat, QTextLayout, QTextOption
from PySide6.QtWidgets import QWidget

from tutor.ui.style.line_length import longest_line
from tutor.ui.style.theme import Theme

_ENDLESS = 100_000
_AFTER_A_LABEL = re.compile(r"(?<=\b[A-E]\)) ")  # no line may end with "B)"


@dataclass(frozen=True)
class Printed:
    """A paragraph as a widget has painted it."""

    paragraph: "Paragraph"
    lines: tuple[QRect, ...]

    def line_with(self, position: int) -> QRect:
        line = self.paragraph.layout.lineForTextPosition(_units(self.paragraph.text[:position]))
        return self.lines[min(line.lineNumber(), len(self.lines) - 1)] if line.isValid() else QRect()

    def position_at(self, point: QPoint) -> int | None:
        for at, line in enumerate(self.lines):
            if line.top() <= point.y() <= line.bottom():
                return self.paragraph.layout.lineAt(at).xToCursor(point.x() - line.left())
        return None


_witness: ContextVar[list[Printed] | None] = ContextVar("witness", default=None)


def printed_on(widget: QWidget) -> list[Printed]:
    """Found by painting, so that the ruler and reading aloud work on any widget with no code of its own."""
    found: list[Printed] = []
    token = _witness.set(found)
    try:
        widget.grab()
    finally:
        _witness.reset(token)
    return found


class Paragraph:
    """Unlike a QLabel, it takes the theme's spacing, keeps lines short, and breaks an overlong word."""

    def __init__(self, theme: Theme, text: str, font: QFont, colour: str) -> None:
        self.text = text = text.replace("\n", " ")
        self.colour, self.font, self._theme = colour, font, theme
        self.line_height = round(font.pixelSize() * theme.line_spacing)
        self.marked: tuple[int, int] | None = None  # the start and the end of what is being read aloud
        self.word: tuple[int, int] | None = None  # and of the word in it
        self.lit: Sequence[tuple[int, int]] = ()  # the same of each part that is being pointed at
        self.layout = QTextLayout(_AFTER_A_LABEL.sub("\N{NO-BREAK SPACE}", text), font)
        self.layout.setCacheEnabled(True)  # or the text is shaped again for every paint
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.layout.setTextOption(option)
        self._laid_out_for: int | None = None
        self._heights: dict[int, int] = {}
        self._unbroken_width = ceil(self._embolden() or QFontMetricsF(font).horizontalAdvance(text)) + bool(
            text
        )
        self.natural_width = min(self._unbroken_width, longest_line(font))

    def height(self, width: int) -> int:
        width = min(width, self.natural_width)
        if not self.text:
            return 0
        if width == self._unbroken_width:
            return self.line_height
        if width not in self._heights:
            self._lay_out(width)
            self._heights[width] = self.layout.lineCount() * self.line_height
        return self._heights[width]

    def paint(self, painter: QPainter, left: float, top: float, width: int) -> None:
        self._lay_out(min(width, self.natural_width))
        painter.setPen(QColor(self.colour))
        lit = QTextCharFormat()
        lit.setBackground(QColor(self._theme.colours.lit))
        lit.setFontUnderline(True)
        marks = [self._range(*span, lit) for span in self.lit]
        if self.marked:
            style, colours = QTextCharFormat(), self._theme.colours
            style.setBackground(QColor(colours.accent))
            style.setForeground(QColor(colours.on_accent))
            marks.append(self._range(*self.marked, style))
        if self.word:
            lit.setForeground(QColor(self._theme.colours.ink))
            marks.append(self._range(*self.word, lit))
        self.layout.draw(painter, QPointF(left, top), marks)
        if self.text and (found := _witness.get()) is not None:
            widths = (self.layout.lineAt(at).naturalTextWidth() for at in range(self.layout.lineCount()))
            lines = (
                QRectF(left, top + at * self.line_height, wide, self.line_height)
                for at, wide in enumerate(widths)
            )
            found.append(Printed(self, tuple(line.toRect() for line in lines)))

    @property
    def bold_words(self) -> list[str]:
        pattern = self._theme.logic_words
        return [found[0] for found in pattern.finditer(self.text)] if pattern else []

    def _embolden(self) -> float:
        """Gives the width on one line, if there is anything to put in bold."""
        pattern = self._theme.logic_words
        if not (pattern and self.bold_words):
            return 0
        bold = QTextCharFormat()
        bold.setFontWeight(QFont.Weight.Bold)
        self.layout.setFormats([self._range(*found.span(), bold) for found in pattern.finditer(self.text)])
        self._lay_out(_ENDLESS)
        return self.layout.lineAt(0).naturalTextWidth()

    def _range(self, start: int, end: int, style: QTextCharFormat) -> QTextLayout.FormatRange:
        span = QTextLayout.FormatRange()
        span.start, span.length = _units(self.text[:start]), _units(self.text[start:end])
        span.format = style
        return span

    def _lay_out(self, width: int) -> None:
        if width == self._laid_out_for:
            return
        self._laid_out_for = width
        self.layout.beginLayout()
        top = 0
        while (line := self.layout.createLine()).isValid():
            line.setLineWidth(max(width, 1))
            line.setPosition(QPointF(0, top + (self.line_height - line.height()) / 2))
            top += self.line_height
        self.layout.endLayout()


def _units(text: str) -> int:
    """Qt counts in UTF-16."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
