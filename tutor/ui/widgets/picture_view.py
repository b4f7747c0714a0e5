"""A scenario's picture in the window."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache, lru_cache, partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel

from tutor.model.picture import Picture
from tutor.pictures.drawing import Box, Drawing
from tutor.pictures.layout import lay_out
from tutor.pictures.style import PictureStyle
from tutor.ui.style.theme import Theme
from tutor.ui.widgets.button import ARROW_MOVES
from tutor.ui.widgets.paint import draw_box, draw_focus, smooth_painter
from tutor.ui.widgets.panels import scroller_of
from tutor.ui.widgets.sizing import height_follows_width
from tutor.ui.widgets.spoken import spoken

_SHRINKING = (1, 0.85, 0.7, 0.6, 0.5, 0.42, 0.33)
_ENLARGING = (1.5, 2)
_LEAST_SIZE = 16  # pixels, as at 100%
_FEWEST_EMS = 12  # across, for a picture to stay legible
_ZOOM_KEYS: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}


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


def _inset(drawings: Callable[[int], Drawing], margin: int, width: int) -> Drawing:
    """With room all round for the ring of the focus."""
    inner = drawings(width - 2 * margin).box
    return Drawing(Box(width, inner.height + 2 * margin, ((margin, margin, inner),)))


class PictureView(QLabel):
    """Whatever the size of its words, it is laid out anew for the width, so nothing scrolls sideways."""

    resized = Signal()

    def __init__(self, theme: Theme, picture: Picture, name: str, description: str) -> None:
        super().__init__()
        self._theme = theme
        self.lit: Collection[str] = ()
        self.zoom = 0  # steps up from the size that fits
        self._most_height: int | None = None

        def in_size(size: int) -> Callable[[int], Drawing]:
            drawings = drawings_of(replace(theme, text=replace(theme.text, small=size)), picture)
            return partial(_inset, drawings, 2 * theme.space.hair + 1)

        self.in_size = cache(in_size)
        self.setAccessibleName(spoken(name, description))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        height_follows_width(self)

    @property
    def is_shrunk(self) -> bool:
        return self.sizes(self.width())[0] < self._theme.text.small

    def drawing(self, width: int) -> Drawing:
        sizes = self.sizes(width)
        return self.in_size(sizes[min(self.zoom, len(sizes) - 1)])(width)

    def wanted_size(self, width: int) -> int:
        return self._theme.text.small

    def sizes(self, width: int) -> list[int]:
        """Of its words, at each step of the zoom. One that cannot be made to fit is left as it is."""
        wanted = self.wanted_size(width)
        smaller = (max(_LEAST_SIZE, int(wanted * share)) for share in _SHRINKING)
        most = self._most_height
        fitting = (size for size in smaller if most and self.in_size(size)(width).height <= most)
        larger = (size for times in _ENLARGING if (size := int(wanted * times)) * _FEWEST_EMS <= width)
        return sorted({next(fitting, wanted), wanted, *larger})

    def fit_within(self, height: int) -> None:
        if height != self._most_height:
            self._most_height = height
            self._lay_out_again()

    def zoom_to(self, zoom: int) -> None:
        self.zoom = max(0, min(zoom, len(self.sizes(self.width())) - 1))
        self._lay_out_again()

    def _lay_out_again(self) -> None:
        self.updateGeometry()
        self.update()
        self.resized.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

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
        if event.key() in _ZOOM_KEYS:
            self.zoom_to(self.zoom + _ZOOM_KEYS[event.key()])
        elif event.key() not in ARROW_MOVES:
            super().keyPressEvent(event)
        elif scroller := scroller_of(self):
            bar = scroller.verticalScrollBar()
            bar.setValue(bar.value() + ARROW_MOVES[event.key()][0] * 3 * self._theme.text.body)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            drawing, theme = self.drawing(self.width()), self._theme
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)
            drawing.paint(painter)
            hair = theme.space.hair
            for box, person in drawing.showing(self.lit):
                ring = box.toAlignedRect().adjusted(-3 * hair, -hair - 1, 3 * hair, hair + 1) & self.rect()
                draw_box(painter, ring, theme.space.tight, theme.colours.lit, theme.colours.lit_line, hair)
                person.paint(painter)
