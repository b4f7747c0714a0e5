"""The pieces that all pictures are made of: text, figures, marks, panels and legends."""

from collections.abc import Iterable, Sequence
from math import inf

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QFontMetricsF,
    QPainterPath,
    QPen,
    QTextLayout,
    QTextOption,
)

from tutor.model.picture import Individual
from tutor.pictures.boxes import START, column, flow, row
from tutor.pictures.drawing import Box, Shape, TextLine
from tutor.pictures.style import PictureStyle

_SMALL_TEXT = 0.9
_SET_DASHES = ((), (3.5, 2.8), (0.3, 2.2))  # solid, dashed, dotted; in line widths


def tint(colour: str, strength: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(strength)
    return tinted


def polyline(*points: tuple[float, float]) -> QPainterPath:
    path = QPainterPath(QPointF(*points[0]))
    for point in points[1:]:
        path.lineTo(*point)
    return path


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    radius = min(radius, rect.width() / 2, rect.height() / 2)
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


class Face:
    """A font that sets text as boxes."""

    def __init__(self, font: QFont) -> None:
        self._font = font
        self._metrics = QFontMetricsF(font)
        self.height = self._metrics.height()

    def longest_word(self, text: str) -> float:
        return max(map(self._metrics.horizontalAdvance, text.split()), default=0) + 1

    def set(self, text: str, colour: str, width: float = inf, align: float = START) -> Box:
        """Wraps at `width`, inside a word only if it must."""
        lines = []
        for line in self._lines(text, width):
            rect = QRectF(0, 0, self._metrics.horizontalAdvance(line), self.height)
            leaf = TextLine(line, self._font, colour, rect, self._metrics.ascent())
            lines.append(Box(rect.width(), rect.height(), ((0, 0, leaf),)))
        return column(lines, 0, align)

    def set_whole_words(self, text: str, colour: str, width: float, align: float = START) -> Box:
        """Wraps at `width`, or wider where a word needs it."""
        return self.set(text, colour, max(width, self.longest_word(text)), align)

    def _lines(self, text: str, width: float) -> list[str]:
        if self._metrics.horizontalAdvance(text) <= width:
            return [text] if text else []
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout = QTextLayout(text, self._font)
        layout.setTextOption(option)
        layout.beginLayout()
        units, lines = text.encode("utf-16-le"), []  # Qt counts in UTF-16
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start = 2 * line.textStart()
            lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le").strip())
        layout.endLayout()
        return lines


class Kit:
    def __init__(self, style: PictureStyle) -> None:
        self.style = style
        self.em = float(
            style.font.pixelSize() if style.font.pixelSize() > 0 else QFontInfo(style.font).pixelSize()
        )
        self.padding = 0.7 * self.em
        self.gap = 0.55 * self.em
        bold, small = QFont(style.font), QFont(style.font)
        bold.setWeight(QFont.Weight.Bold)
        small.setPixelSize(round(self.em * _SMALL_TEXT))
        self.plain, self.bold, self.small = Face(style.font), Face(bold), Face(small)

    def pen(self, colour: str | QColor, ems: float) -> QPen:
        pen = QPen(QColor(colour), max(1, ems * self.em))
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        return pen

    def set_pen(self, position: int) -> QPen:
        pen = self.pen(self.style.sets[position], 0.15)
        if _SET_DASHES[position]:
            pen.setDashPattern(_SET_DASHES[position])
        return pen

    def verdict_colour(self, holds: bool) -> str:
        return self.style.good if holds else self.style.bad

    def figure(self, ems: float, invented: bool = False, colour: str | None = None) -> Box:
        """A head and shoulders: solid for someone in the question, an outline for someone invented."""
        size, colour = ems * self.em, colour or self.style.ink
        path = QPainterPath()
        path.addEllipse(QPointF(0.42 * size, 0.26 * size), 0.2 * size, 0.2 * size)
        path.moveTo(0.06 * size, 0.94 * size)
        path.cubicTo(0.06 * size, 0.47 * size, 0.78 * size, 0.47 * size, 0.78 * size, 0.94 * size)
        path.closeSubpath()
        fill = QColor(self.style.surface if invented else colour)
        return Box(0.84 * size, size, ((0, 0, Shape(path, self.pen(colour, 0.065 * ems), fill)),))

    def person(self, individual: Individual, width: float = inf) -> Box:
        """A small figure with the name beside it."""
        return self.captioned(
            self.figure(1.15, individual.invented), individual.name, self.bold, self.style.ink, width
        ).of(individual.name)

    def mark(self, holds: bool, colour: str | None = None) -> Box:
        """✓ or ✗ as a path, since not every font has them."""
        size = 0.85 * self.em
        if holds:
            path = polyline((0.1 * size, 0.55 * size), (0.38 * size, 0.82 * size), (0.9 * size, 0.18 * size))
        else:
            path = polyline((0.2 * size, 0.2 * size), (0.8 * size, 0.8 * size))
            path.addPath(polyline((0.8 * size, 0.2 * size), (0.2 * size, 0.8 * size)))
        return Box(size, size, ((0, 0, Shape(path, self.pen(colour or self.verdict_colour(holds), 0.15))),))

    def membership(self, has: bool) -> Box:
        """A tick or a dash, in plain ink: to lack a property is no mistake."""
        if has:
            return self.mark(True, self.style.ink)
        size = 0.85 * self.em
        dash = polyline((0.2 * size, 0.5 * size), (0.8 * size, 0.5 * size))
        return Box(size, size, ((0, 0, Shape(dash, self.pen(self.style.muted, 0.12))),))

    def answer(self, has: bool, word: str, width: float = inf) -> Box:
        face, colour = (self.bold, self.style.ink) if has else (self.plain, self.style.muted)
        return self.captioned(self.membership(has), word, face, colour, width)

    def verdict(self, holds: bool, word: str, width: float = inf) -> Box:
        return self.captioned(self.mark(holds), word, self.bold, self.verdict_colour(holds), width)

    def captioned(self, icon: Box, text: str, face: Face, colour: str, width: float = inf) -> Box:
        """The icon, level with the first line of the text."""
        gap = 0.35 * self.em
        level = Box(
            icon.width, max(icon.height, face.height), ((0, max(face.height - icon.height, 0) / 2, icon),)
        )
        return row([level, face.set(text, colour, width - icon.width - gap)], gap, START)

    def outline(self, width: float, height: float, colour: str | None = None) -> Shape:
        """The edge of a card or a diagram, tinted with `colour` if there is one."""
        pen = self.pen(colour or self.style.line, 0.09 if colour else 0.06)
        inset = pen.widthF() / 2
        rect = QRectF(inset, inset, width - 2 * inset, height - 2 * inset)
        fill = tint(colour, 0.06) if colour else QColor(self.style.surface)
        return Shape(rounded(rect, 0.65 * self.em), pen, fill)

    def framed(self, content: Box, width: float) -> Box:
        height = content.height + 2 * self.padding
        centred = ((width - content.width) / 2, self.padding, content)
        return Box(width, height, ((0, 0, self.outline(width, height)), centred))

    def with_legend(self, picture: Box, entries: Sequence[Box]) -> Box:
        return column([picture, flow(entries, picture.width, 1.3 * self.em, 0.2 * self.em)], 0.4 * self.em)

    def invented_legend(self, individuals: Iterable[Individual], note: str, width: float) -> list[Box]:
        if not any(individual.invented for individual in individuals):
            return []
        return [self.captioned(self.figure(1, invented=True), note, self.small, self.style.muted, width)]
