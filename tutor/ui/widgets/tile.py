"""A card that is a button."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent

from tutor.ui.style.theme import Theme, Tone
from tutor.ui.widgets.button import Pressable, set_plain_label
from tutor.ui.widgets.icon import badge_side, draw_badge
from tutor.ui.widgets.paint import Mark, draw_bar, draw_box, draw_focus, draw_mark, smooth_painter
from tutor.ui.widgets.paragraph import Paragraph


class Picture(NamedTuple):
    side: int
    draw: Callable[[QPainter, QRect], None]


class Tile(Pressable):
    """A title and a subtitle at the top; a bar and a caption, perhaps with a mark, at the bottom."""

    def __init__(
        self,
        theme: Theme,
        title: str,
        action: Callable[[], None],
        *,
        subtitle: str = "",
        fraction: float | None = None,
        caption: str = "",
        mark: Mark | None = None,
        caption_colour: str | None = None,
        badge: tuple[str, Tone] | None = None,  # an icon, before the title
        picture: Picture | None = None,  # beside all the text
    ) -> None:
        super().__init__(action)
        self._theme, self._fraction, self._mark = theme, fraction, mark
        colours, small = theme.colours, theme.text.small
        ink = caption_colour or colours.muted
        self._title = Paragraph(theme, title, theme.bold(theme.text.reading), colours.ink)
        self._subtitle = Paragraph(theme, subtitle, theme.font(), colours.muted)
        self._caption = Paragraph(theme, caption, theme.bold(small) if mark else theme.font(small), ink)
        self._mark_width = small + theme.space.tight if mark else 0
        self._badge, self._inset = badge, badge_side(theme) + theme.space.gap if badge else 0
        self._top = theme.space.gap + 2 * theme.space.hair
        self._picture, self._left = (
            picture,
            picture.side + 2 * theme.space.gap if picture else theme.space.pad,
        )
        set_plain_label(self, title)
        self.setAccessibleDescription(". ".join(part.rstrip(".") for part in (subtitle, caption) if part))

    def sizeHint(self) -> QSize:
        return QSize(self._theme.width.tile, self.heightForWidth(self._theme.width.tile))

    def minimumSizeHint(self) -> QSize:
        return QSize(self._theme.space.target, self._theme.space.target)

    def heightForWidth(self, width: int) -> int:
        text = sum(self._heights(self._room(width)))
        return 2 * self._top + max(text, self._picture.side if self._picture else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, space, colours = self._theme, self._theme.space, self._theme.colours
        left, room = self._left, self._room(self.width())
        title, _, _, caption = self._heights(room)
        caption_top = self.height() - self._top - caption
        lit = self.underMouse() or self.isDown()
        with smooth_painter(self) as painter:
            draw_box(
                painter, self.rect(), space.radius, colours.surface, colours.accent if lit else colours.edge
            )
            if picture := self._picture:
                picture.draw(painter, QRect(space.gap, self._top, picture.side, picture.side))
            if self._badge:
                draw_badge(painter, theme, *self._badge, left, self._top)
            beside = room - self._inset
            self._title.paint(
                painter, left + self._inset, self._top + (title - self._title.height(beside)) // 2, beside
            )
            self._subtitle.paint(painter, left, self._top + title, room)
            if self._fraction is not None:
                bar = QRect(left, caption_top - space.tight - space.bar, room, space.bar)
                draw_bar(painter, bar, self._fraction, theme)
            if self._mark:
                middle = caption_top + self._caption.line_height / 2
                draw_mark(painter, self._mark, left, middle, theme.text.small * 0.9, self._caption.colour)
            self._caption.paint(painter, left + self._mark_width, caption_top, room - self._mark_width)
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)

    def _room(self, width: int) -> int:
        return width - self._left - self._theme.space.pad

    def _heights(self, room: int) -> Iterator[int]:
        space = self._theme.space
        yield max(self._title.height(room - self._inset), self._inset - space.gap)
        yield self._subtitle.height(room)
        yield (
            space.gap + space.bar + space.tight
            if self._fraction is not None
            else space.tight * bool(self._mark)
        )
        yield self._caption.height(room - self._mark_width)
