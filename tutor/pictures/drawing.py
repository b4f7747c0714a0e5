"""A laid-out picture: lines of text and shapes at fixed places, ready for any painter."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QPen


@dataclass(frozen=True)
class TextLine:
    text: str
    font: QFont
    colour: str
    rect: QRectF
    baseline: float

    def paint(self, painter: QPainter) -> None:
        painter.setFont(self.font)
        painter.setPen(QColor(self.colour))
        painter.drawText(QPointF(self.rect.left(), self.rect.top() + self.baseline), self.text)


@dataclass(frozen=True)
class Shape:
    path: QPainterPath
    pen: QPen | None = None
    fill: QColor | None = None
    clip: QPainterPath | None = None
    role: str = ""  # what it stands for, where its place carries meaning: "set 0", "edge", "node"

    def paint(self, painter: QPainter) -> None:
        if self.clip is not None:
            painter.setClipPath(self.clip, Qt.ClipOperation.IntersectClip)
        if self.fill is not None:
            painter.fillPath(self.path, self.fill)
        if self.pen is not None:
            painter.strokePath(self.path, self.pen)


@dataclass(frozen=True)
class Pixels:
    image: QImage
    rect: QRectF

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)  # or a PDF blurs a diagram
        painter.drawImage(self.rect, self.image)


@dataclass(frozen=True)
class Box:
    """Its parts are painted in order, each at an offset from its top left corner."""

    width: float
    height: float
    parts: tuple["Placed", ...] = ()
    about: tuple[str, ...] = ()  # the names of those whom it shows

    def of(self, *names: str) -> "Box":
        return replace(self, about=names)

    def showing(self, names: Collection[str], x: float = 0, y: float = 0) -> Iterator[tuple[QRectF, "Box"]]:
        if any(name in names for name in self.about):
            yield QRectF(x, y, self.width, self.height), self
        for left, top, part in self.parts:
            if isinstance(part, Box):
                yield from part.showing(names, x + left, y + top)

    def leaves(self, x: float = 0, y: float = 0) -> Iterator[tuple[float, float, TextLine | Shape | Pixels]]:
        for left, top, part in self.parts:
            if isinstance(part, Box):
                yield from part.leaves(x + left, y + top)
            else:
                yield x + left, y + top, part


Placed = tuple[float, float, Box | TextLine | Shape | Pixels]
NOTHING = Box(0, 0)


@dataclass(frozen=True)
class Drawing:
    box: Box

    @property
    def height(self) -> int:
        return ceil(self.box.height)

    def showing(self, names: Collection[str]) -> Iterator[tuple[QRectF, "Drawing"]]:
        """Where each of these people is, and that part of the drawing alone."""
        for rect, part in self.box.showing(names):
            yield rect, Drawing(Box(rect.right(), rect.bottom(), ((rect.left(), rect.top(), part),)))

    def paint(self, painter: QPainter) -> None:
        for x, y, leaf in self.box.leaves():
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(x, y)
            leaf.paint(painter)
            painter.restore()
