"""One of a question's options."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent

from tutor.ui.theme import Theme
from tutor.ui.widgets.button import ARROW_KEYS
from tutor.ui.widgets.choice import Choice
from tutor.ui.widgets.paint import Mark, draw_box, draw_focus, draw_mark, smooth_painter
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.sizing import height_follows_width


class OptionButton(Choice):
    def __init__(self, theme: Theme, letter: str, text: str) -> None:
        super().__init__(f"{letter}. {text}")
        self._theme, self._letter = theme, letter
        self._text = Paragraph(theme, text, theme.font(), theme.colours.ink)
        self._verdict = Paragraph(theme, "", theme.font(), theme.colours.ink)
        self._right: bool | None = None
        self._badge = self._text.line_height + theme.space.tight + theme.space.hair
        self._text_left = self._badge + 2 * theme.space.gap
        height_follows_width(self)

    def set_verdict(self, right: bool, word: str) -> None:
        """Told by a word and a mark, as well as by colour."""
        theme = self._theme
        self._right = right
        self._verdict = Paragraph(theme, word, theme.bold(theme.text.small), theme.verdict(right)[0])
        self.setAccessibleName(f"{self._letter}. {self._text.text} ({word})")
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._theme.width.column, self.heightForWidth(self._theme.width.column))

    def minimumSizeHint(self) -> QSize:
        return QSize(self._theme.space.target, self._theme.space.target)

    def heightForWidth(self, width: int) -> int:
        space = self._theme.space
        room, verdict_below = self._room(width)
        return max(self._badge, self._text.height(room) + verdict_below) + space.pad

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_KEYS:
            event.ignore()  # the page moves the choice, wherever the focus is
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, colours, space = self._theme, self._theme.colours, self._theme.space
        if self._right is not None:
            border, fill = theme.verdict(self._right)
        else:
            border = colours.accent if self.isChecked() or self.underMouse() else colours.line
            fill = colours.accent_tint if self.isChecked() else colours.surface
        room, verdict_below = self._room(self.width())
        text_height = self._text.height(room)
        top = (self.height() - text_height - verdict_below) // 2
        with smooth_painter(self) as painter:
            draw_box(painter, self.rect(), space.radius, fill, border, space.hair if self.isChecked() else 1)
            self._paint_badge(painter, border)
            self._text.paint(painter, self._text_left, top, room)
            if verdict_below:
                self._paint_verdict(painter, self._text_left, top + text_height + verdict_below / 2)
            elif self._right is not None:
                self._paint_verdict(painter, self._text_left + room + space.tight, self.height() / 2)
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)

    def _room(self, width: int) -> tuple[int, int]:
        """The width for the text, and the height under it for the verdict where that would crowd it."""
        theme = self._theme
        room = width - self._text_left - theme.space.gap
        if self._right is None:
            return room, 0
        beside = self._verdict.natural_width + theme.text.small + 2 * theme.space.tight
        return (room - beside, 0) if beside < room / 3 else (room, self._verdict.line_height)

    def _paint_badge(self, painter: QPainter, chosen_fill: str) -> None:
        theme, colours = self._theme, self._theme.colours
        badge = QRect(theme.space.gap, (self.height() - self._badge) // 2, self._badge, self._badge)
        draw_box(painter, badge, self._badge / 2, chosen_fill if self.isChecked() else colours.accent_tint)
        painter.setFont(theme.bold())
        painter.setPen(QColor(colours.on_accent if self.isChecked() else colours.ink))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, self._letter)

    def _paint_verdict(self, painter: QPainter, left: int, middle: float) -> None:
        verdict, side = self._verdict, self._theme.text.small
        draw_mark(painter, Mark.of(bool(self._right)), left, middle, side, verdict.colour)
        left += side + self._theme.space.tight
        verdict.paint(painter, left, middle - verdict.line_height / 2, verdict.natural_width)
