"""One of a question's options."""

from __future__ import annotations

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent

from tutor.model.picture import Picture
from tutor.ui.style.theme import Theme
from tutor.ui.widgets.button import ARROW_KEYS
from tutor.ui.widgets.choice import Choice
from tutor.ui.widgets.paint import Mark, draw_box, draw_focus, draw_mark, smooth_painter
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.picture_view import drawings_of
from tutor.ui.widgets.sizing import height_follows_width


class OptionButton(Choice):
    """`name` is the letter as it is said, since A and E are also Italian words."""

    def __init__(self, theme: Theme, letter: str, name: str, text: str) -> None:
        super().__init__(f"{name} {text}")
        self._theme, self._letter, self._name = theme, letter, name
        self._text = Paragraph(theme, text, theme.font(), theme.colours.ink)
        self._verdict = Paragraph(theme, "", theme.font(), theme.colours.ink)
        self._mark: Mark | None = None
        self._tint = theme.colours.surface
        self._badge = 7 * theme.text.body // 4
        self._text_left = self._badge + 2 * theme.space.gap
        height_follows_width(self)

    def set_verdict(self, right: bool | None, word: str) -> None:
        """Told by a word and a mark, as well as by colour. None is for an option that a hint rules out."""
        theme = self._theme
        ink, self._tint = (theme.colours.muted, theme.colours.page) if right is None else theme.verdict(right)
        self._mark = Mark.DASH if right is None else Mark.of(right)
        self._verdict = Paragraph(theme, word, theme.bold(theme.text.small), ink)
        self.setAccessibleName(f"{self._name} {self._text.text}{word and f' ({word})'}")
        self.updateGeometry()
        self.update()

    def set_struck(self, word: str) -> None:
        """The student has crossed it out. An empty word undoes that."""
        if bool(word) == self._text.font.strikeOut():
            return
        theme, font = self._theme, self._theme.font()
        font.setStrikeOut(bool(word))
        self._text = Paragraph(
            theme, self._text.text, font, theme.colours.muted if word else theme.colours.ink
        )
        self.set_verdict(None, word)
        if not word:
            self._mark = None

    def sizeHint(self) -> QSize:
        return QSize(self._theme.width.column, self.heightForWidth(self._theme.width.column))

    def minimumSizeHint(self) -> QSize:
        return QSize(self._theme.space.target, self._theme.space.target)

    def heightForWidth(self, width: int) -> int:
        space = self._theme.space
        room, verdict_below = self._room(width)
        return max(space.target, max(self._badge, self._text.height(room) + verdict_below) + space.gap)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_KEYS:
            event.ignore()  # the page moves the choice, wherever the focus is
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, colours, space = self._theme, self._theme.colours, self._theme.space
        if self._mark:
            border, fill = self._verdict.colour, self._tint
        else:
            border = colours.accent if self.isChecked() or self.underMouse() else colours.line
            fill = colours.accent_tint if self.isChecked() else colours.surface
        with smooth_painter(self) as painter:
            draw_box(painter, self.rect(), space.radius, fill, border, space.hair if self.isChecked() else 1)
            self._paint_content(painter, border)
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)

    def _paint_content(self, painter: QPainter, ink: str) -> None:
        space = self._theme.space
        room, verdict_below = self._room(self.width())
        text_height = self._text.height(room)
        top = (self.height() - text_height - verdict_below) // 2
        self._paint_badge(painter, space.gap, (self.height() - self._badge) // 2, ink)
        self._text.paint(painter, self._text_left, top, room)
        if verdict_below:
            self._paint_verdict(painter, self._text_left, top + text_height + verdict_below / 2)
        else:
            self._paint_verdict(painter, self._text_left + room + space.tight, self.height() / 2)

    def _room(self, width: int) -> tuple[int, int]:
        """The width for the text, and the height under it for the verdict where that would crowd it."""
        theme = self._theme
        room = width - self._text_left - theme.space.gap
        if not self._mark:
            return room, 0
        beside = self._verdict.natural_width + theme.text.small + 2 * theme.space.tight
        return (room - beside, 0) if beside < room / 3 else (room, self._verdict.line_height)

    def _paint_badge(self, painter: QPainter, left: int, top: int, chosen_fill: str) -> None:
        theme, colours = self._theme, self._theme.colours
        badge = QRect(left, top, self._badge, self._badge)
        draw_box(painter, badge, self._badge / 2, chosen_fill if self.isChecked() else colours.accent_tint)
        painter.setFont(theme.bold())
        painter.setPen(QColor(colours.on_accent if self.isChecked() else colours.ink))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, self._letter)

    def _paint_verdict(self, painter: QPainter, left: int, middle: float) -> None:
        if self._mark:
            verdict, side = self._verdict, self._theme.text.small
            draw_mark(painter, self._mark, left, middle, side, verdict.colour)
            left += side + self._theme.space.tight
            verdict.paint(painter, left, middle - verdict.line_height / 2, verdict.natural_width)


class CountButton(OptionButton):
    """A short option: the letter, the word and the verdict one under another, so that five fit in a row."""

    def heightForWidth(self, width: int) -> int:
        space = self._theme.space
        verdict = self._verdict.height(width - space.gap) + self._theme.text.small if self._mark else 0
        return self._badge + self._body_height(width - space.gap) + verdict + space.pad

    def _body_height(self, room: int) -> int:
        return self._text.height(room)

    def _paint_body(self, painter: QPainter, top: int, room: int) -> None:
        room = min(self._text.natural_width, room)
        self._text.paint(painter, (self.width() - room) / 2, top, room)

    def _paint_content(self, painter: QPainter, ink: str) -> None:
        space, width, side = self._theme.space, self.width(), self._theme.text.small
        top, room = space.tight + space.hair, width - space.gap
        self._paint_badge(painter, (width - self._badge) // 2, top, ink)
        top += self._badge + space.hair
        self._paint_body(painter, top, room)
        top += self._body_height(room) + space.hair
        if self._mark:
            draw_mark(painter, self._mark, (width - side) / 2, top + side / 2, side, self._verdict.colour)
            room = min(self._verdict.natural_width, room)
            self._verdict.paint(painter, (width - room) / 2, top + side, room)


class PictureButton(CountButton):
    """Its text describes the picture, and is only said."""

    def __init__(self, theme: Theme, letter: str, name: str, text: str, picture: Picture) -> None:
        super().__init__(theme, letter, name, text)
        self._drawing = drawings_of(theme, picture)

    def _body_height(self, room: int) -> int:
        return self._drawing(room).height

    def _paint_body(self, painter: QPainter, top: int, room: int) -> None:
        drawing = self._drawing(room)
        painter.save()
        painter.translate((self.width() - drawing.box.width) / 2, top)
        drawing.paint(painter)
        painter.restore()
