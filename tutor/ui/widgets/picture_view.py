"""A scenario's picture in the window."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import lru_cache, partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QLabel

from tutor.model.picture import Picture
from tutor.pictures.drawing import Drawing
from tutor.pictures.layout import lay_out
from tutor.pictures.style import PictureStyle
from tutor.ui.style.theme import Theme
from tutor.ui.widgets.button import ARROW_MOVES
from tutor.ui.widgets.paint import draw_box, draw_focus, smooth_painter
from tutor.ui.widgets.panels import scroller_of
from tutor.ui.widgets.sizing import height_follows_width
from tutor.ui.widgets.spoken import spoken


def drawings_of(theme: Theme, picture: Picture) -> Callable[[int], Drawing]:
    """For each width."""
    colours = theme.colours
    style = PictureStyle(
        font=theme.font(theme.text.small),
        ink=colours.ink,
        muted=colours.muted,
        surface=colours.surface,
        line=colours.line,
        good=colours.good,
        bad=colours.bad,
        sets=theme.sets,
    )
    return lru_cache(maxsize=8)(partial(lay_out, picture, style))


class PictureView(QLabel):
    def __init__(self, theme: Theme, picture: Picture, name: str, description: str) -> None:
        super().__init__()
        self._theme = theme
        self.lit: Collection[str] = ()
        self.drawing = drawings_of(theme, picture)
        self.setAccessibleName(spoken(name, description))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        height_follows_width(self)

    def light(self, names: Collection[str]) -> None:
        self.lit = names
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._theme.width.column, 0)  # layouts ask for the height once they know the width

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def heightForWidth(self, width: int) -> int:
        return int(self.drawing(width).height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows look over the picture. Left to the page, they would choose an option."""
        if event.key() not in ARROW_MOVES:
            super().keyPressEvent(event)
        elif scroller := scroller_of(self):
            bar = scroller.verticalScrollBar()
            bar.setValue(bar.value() + ARROW_MOVES[event.key()][0] * 3 * self._theme.text.body)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            drawing, theme = self.drawing(self.width()), self._theme
            drawing.paint(painter)
            hair = theme.space.hair
            for box, person in drawing.showing(self.lit):
                ring = box.toAlignedRect().adjusted(-3 * hair, -hair - 1, 3 * hair, hair + 1) & self.rect()
                draw_box(painter, ring, theme.space.tight, theme.colours.lit, theme.colours.lit_line, hair)
                person.paint(painter)
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)
