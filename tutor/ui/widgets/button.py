"""Buttons whose label wraps."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QPushButton

from tutor.ui.style.theme import Theme
from tutor.ui.widgets.icon import draw_icon, icon_side
from tutor.ui.widgets.paint import Mark, draw_box, draw_focus, draw_mark, smooth_painter
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.sizing import height_follows_width

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
CHORD = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)
ARROW_MOVES: dict[int, tuple[int, int]] = {  # down and across
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}
ARROW_STEPS = {key: sum(move) for key, move in ARROW_MOVES.items()}
ARROW_KEYS = tuple(ARROW_STEPS)
IS_FINAL = "isFinal"  # a property of a button with no way back, which a switch must confirm


def set_plain_label(button: QAbstractButton, text: str) -> None:
    button.setText(text.replace("&", "&&"))  # a lone & would make a shortcut of the next letter
    button.setAccessibleName(text)


class Pressable(QPushButton):
    """Enter presses it, as Space does. A click leaves the focus where the keyboard had it."""

    repeats = False  # whether a double click is two presses; the second would often land on the next page

    def __init__(self, action: Callable[[], None]) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        height_follows_width(self)
        self.clicked.connect(lambda: action())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.repeats:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():  # a key held down must not run through several pages
            self.click()


class Button(Pressable):
    """`name` lets the focus find the button again when its page is rebuilt."""

    def __init__(
        self,
        theme: Theme,
        text: str,
        action: Callable[[], None],
        *,
        name: str = "",
        primary: bool = False,
        quiet: bool = False,
        tinted: bool = False,
        final: bool = False,
        mark: Mark | None = None,
        icon: str = "",
        ink: str | None = None,  # of a quiet one
    ) -> None:
        super().__init__(action)
        self._theme, self.is_primary = theme, primary
        self.mark = self.shown_mark = mark
        self._quiet = quiet  # with no box; underlined, unless an icon shows that it can be pressed
        self._tinted, self._icon, self._ink = tinted, icon, ink or theme.colours.accent
        self._mark_width = (
            icon_side(theme) + theme.space.tight
            if icon
            else theme.text.body + theme.space.tight
            if mark
            else 0
        )
        self._margins = 2 * (
            theme.space.tight + 1 if quiet else theme.space.gap + theme.space.hair * (1 + primary)
        )
        self.setObjectName(name)
        self.setProperty(IS_FINAL, final)
        self.set_label(text)

    def set_label(self, text: str) -> None:
        theme = self._theme
        colour = theme.colours.on_accent if self.is_primary else theme.colours.ink
        font = theme.font(weight=QFont.Weight.Medium)
        font.setUnderline(self._quiet and not (self._icon or self.mark))
        self._label = Paragraph(theme, text, font, self._ink if self._quiet or self._tinted else colour)
        set_plain_label(self, text)
        self.updateGeometry()

    def show_mark(self, shown: bool) -> None:
        """It keeps its size, so that nothing moves under the pointer."""
        self.shown_mark = self.mark if shown else None
        self.update()

    def sizeHint(self) -> QSize:
        width = max(self._theme.space.target, self._label.natural_width + self._mark_width + self._margins)
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(self._theme.space.target, self._theme.space.target)

    def heightForWidth(self, width: int) -> int:
        space = self._theme.space
        return max(space.target, self._label.height(self._room(width)) + space.gap)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_KEYS:
            event.ignore()  # they choose an option or scroll the page
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, label, room = self._theme, self._label, self._room(self.width())
        colours, lit = theme.colours, self.underMouse() or self.isDown() or self.isChecked()
        left = (self.width() - room - self._mark_width * (self.shown_mark is self.mark)) / 2
        with smooth_painter(self) as painter:
            if self.is_primary:
                draw_box(
                    painter,
                    self.rect(),
                    theme.space.radius,
                    colours.accent_pressed if lit else colours.accent,
                )
            else:
                fill = (
                    colours.accent_tint if lit or self._tinted else None if self._quiet else colours.surface
                )
                plain = self._quiet and not self.isChecked()
                border = None if plain else colours.accent if self._tinted else colours.line
                thickness = theme.space.hair if self.isChecked() else 1
                draw_box(painter, self.rect(), theme.space.radius, fill, border, thickness)
            leads = self.shown_mark is Mark.BACK or bool(self._icon)
            if self._icon:
                draw_icon(painter, self._icon, left, self.height() / 2, icon_side(theme), label.colour)
            elif self.shown_mark:
                at = left if leads else left + room + theme.space.tight + theme.space.hair
                draw_mark(painter, self.shown_mark, at, self.height() / 2, theme.text.small, label.colour)
            label.paint(
                painter, left + leads * self._mark_width, (self.height() - label.height(room)) // 2, room
            )
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)

    def _room(self, width: int) -> int:
        return min(self._label.natural_width, width - self._margins - self._mark_width)
