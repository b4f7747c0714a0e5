"""A card of labelled figures, with a bar under the first."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel

from tutor.ui.style.theme import Theme
from tutor.ui.widgets.paint import draw_bar, draw_box, draw_focus, smooth_painter
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.sizing import height_follows_width
from tutor.ui.widgets.spoken import spoken

Place = tuple[Paragraph | None, QRect]  # None for the bar


class FiguresCard(QLabel):
    """One widget, since a page of nested ones is slow to lay out. It is a tab stop, to be scrolled to."""

    def __init__(self, theme: Theme, title: str, rows: Sequence[tuple[str, str]], fraction: float) -> None:
        super().__init__()
        self._theme, self._fraction = theme, fraction
        colours, small = theme.colours, theme.font(theme.text.small)
        self._title = Paragraph(theme, title, theme.bold(theme.text.reading), colours.ink)
        self._rows = [
            (Paragraph(theme, label, small, colours.ink), Paragraph(theme, figure, small, colours.muted))
            for label, figure in rows
        ]
        self._margin = theme.space.gap + theme.space.hair
        self._heights: dict[int, int] = {}
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setText(spoken(title, *(f"{label}, {figure}" for label, figure in rows)))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        height_follows_width(self)

    def sizeHint(self) -> QSize:
        return QSize(self._theme.width.tile, self.heightForWidth(self._theme.width.tile))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = max(place.bottom() for _, place in self._places(width)) + 1 + self._margin
        return self._heights[width]

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._theme
        with smooth_painter(self) as painter:
            draw_box(painter, self.rect(), theme.space.radius, theme.colours.surface, theme.colours.edge)
            for text, place in self._places(self.width()):
                if text:
                    text.paint(painter, place.x(), place.y(), place.width())
                else:
                    draw_bar(painter, place, self._fraction, theme)
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)

    def _places(self, width: int) -> Iterator[Place]:
        space = self._theme.space
        room, top = width - 2 * space.pad, self._margin
        yield self._title, QRect(space.pad, top, room, self._title.height(room))
        top += self._title.height(room) + space.tight
        for at, (label, figure) in enumerate(self._rows):
            yield label, QRect(space.pad, top, room, label.height(room))
            wide = min(room, figure.natural_width)
            if label.natural_width + space.gap + wide > room:
                top += label.height(room)
            yield figure, QRect(space.pad + room - wide, top, wide, figure.height(wide))
            top += figure.height(wide) + space.tight
            if at == 0:
                yield None, QRect(space.pad, top, room, space.bar)
                top += space.bar + space.gap
