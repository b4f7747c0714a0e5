"""A label that is always plain text."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from tutor.ui.style.theme import Theme
from tutor.ui.widgets.paint import Mark, draw_box, draw_mark, smooth_painter
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.sizing import height_follows_width
from tutor.ui.widgets.spoken import spoken

BULLET = "•"


class Text(QLabel):
    """With `fill` it is a tinted band. A focusable one is how a screen reader is made to read it."""

    def __init__(
        self,
        theme: Theme,
        text: str,
        font: QFont | None = None,
        colour: str | None = None,
        *,
        fill: str | None = None,
        mark: Mark | None = None,
        focusable: bool = False,
    ) -> None:
        super().__init__()
        self._theme, self._fill, self._mark = theme, fill, mark
        self._font = font or theme.font()
        self._colour = colour or theme.colours.ink
        self._side = theme.space.gap if fill else 0
        self._top = theme.space.tight + theme.space.hair if fill else 0
        self._mark_width = self._font.pixelSize() + theme.space.tight if mark else 0
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setText(text)
        height_follows_width(self)
        if focusable:
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def setText(self, text: str) -> None:
        self._paragraph = Paragraph(self._theme, text, self._font, self._colour)
        super().setText(text)

    def say_also(self, more: str) -> None:
        """In its name, since Orca does not read the description of a label."""
        self.setAccessibleName(spoken(self.accessibleName() or self.text(), more))

    def sizeHint(self) -> QSize:
        width = self._paragraph.natural_width + 2 * self._side + self._mark_width
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def heightForWidth(self, width: int) -> int:
        return self._paragraph.height(self._room(width)) + 2 * self._top

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, paragraph, room = self._theme, self._paragraph, self._room(self.width())
        top = (self.height() - paragraph.height(room)) // 2 if self._fill else 0
        with smooth_painter(self) as painter:
            if self._fill:
                draw_box(painter, self.rect(), theme.space.radius, self._fill)
            if self._mark:
                middle, side = top + paragraph.line_height / 2, self._font.pixelSize() * 0.85
                draw_mark(painter, self._mark, self._side, middle, side, self._colour)
            paragraph.paint(painter, self._side + self._mark_width, top, room)
            if self.hasFocus() and self._fill:
                # Lighter than on a control: this is where to read, and there is nothing to press.
                draw_box(painter, self.rect(), theme.space.radius, None, theme.colours.line)
                bar = QRect(
                    theme.space.hair + 1, self._top, theme.space.hair + 1, self.height() - 2 * self._top
                )
                draw_box(painter, bar, bar.width() / 2, theme.colours.accent)
            elif self.hasFocus():
                thickness = theme.space.hair
                length = min(self.width(), self.sizeHint().width())
                underline = QRect(0, self.height() - thickness, length, thickness)
                draw_box(painter, underline, thickness / 2, theme.colours.accent)

    def _room(self, width: int) -> int:
        return width - 2 * self._side - self._mark_width


def heading(theme: Theme, text: str, *, focusable: bool = False) -> Text:
    return Text(theme, text, theme.bold(theme.text.heading), focusable=focusable)


def title(theme: Theme, text: str, *, focusable: bool = False) -> Text:
    return Text(theme, text, theme.bold(theme.text.title), focusable=focusable)


def aside(theme: Theme, text: str) -> Text:
    return Text(theme, text, colour=theme.colours.muted)


def note(theme: Theme, text: str) -> Text:
    return Text(theme, text, theme.font(theme.text.small), theme.colours.muted)


def labelled(theme: Theme, label: str, control: QWidget) -> QWidget:
    return Column([Text(theme, label, theme.bold()), control], theme.space.hair)
