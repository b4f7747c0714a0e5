"""Tabler's icons, in any colour. They are decoration: words always stand beside them."""

from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from tutor.base.bundled import bundled
from tutor.ui.style.theme import Theme, Tone
from tutor.ui.widgets.paint import draw_box, smooth_painter


@lru_cache(maxsize=256)
def _source(name: str) -> bytes:
    return (bundled("resources") / "icons" / "tabler" / f"{name}.svg").read_bytes()


def icon_side(theme: Theme) -> int:
    return theme.text.heading


def badge_side(theme: Theme) -> int:
    return icon_side(theme) + 2 * theme.space.gap


def draw_icon(painter: QPainter, name: str, left: float, middle: float, side: float, colour: str) -> None:
    renderer = QSvgRenderer(_source(name).replace(b"currentColor", colour.encode()))
    renderer.render(painter, QRectF(left, middle - side / 2, side, side))


def draw_badge(painter: QPainter, theme: Theme, name: str, tone: Tone, left: int, top: int) -> None:
    side, inner = badge_side(theme), icon_side(theme)
    draw_box(painter, QRect(left, top, side, side), theme.space.radius, tone.tint)
    draw_icon(painter, name, left + (side - inner) / 2, top + side / 2, inner, tone.ink)


class Badge(QWidget):
    """An icon on a tinted square."""

    def __init__(self, theme: Theme, name: str, tone: Tone) -> None:
        super().__init__()
        self._theme, self._name, self._tone = theme, name, tone
        self.setFixedSize(self.sizeHint())

    def sizeHint(self) -> QSize:
        return QSize(badge_side(self._theme), badge_side(self._theme))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_badge(painter, self._theme, self._name, self._tone, 0, 0)
