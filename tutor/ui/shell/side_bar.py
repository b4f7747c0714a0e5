"""Where a student or a teacher can go. If there is no room for the bar, it folds into a menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor.ui.shell.commands import (
    Commands,
    Places,
    ReadingButtons,
    SentMark,
    help_button,
    settings_button,
)
from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.style.theme import Theme
from tutor.ui.widgets.arrangements import Grid
from tutor.ui.widgets.button import ARROW_STEPS, Button, set_plain_label
from tutor.ui.widgets.icon import draw_icon, icon_side
from tutor.ui.widgets.paint import Mark, draw_box, draw_focus, smooth_painter
from tutor.ui.widgets.panels import Column, Scroller, reveal
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.text import Text, title


class _SideButton(Button):
    """The present place is filled and in bold."""

    def __init__(
        self, theme: Theme, here: str, text: str, action: Callable[[], None], *, name: str, icon: str
    ) -> None:
        self._here = name == here
        super().__init__(theme, text, action, name=name, icon=icon)
        self._margins = theme.space.pad

    def set_label(self, text: str) -> None:
        theme = self._theme
        font = theme.font(weight=QFont.Weight.Bold if self._here else QFont.Weight.Normal)
        self._label = Paragraph(
            theme, text, font, theme.colours.side if self._here else theme.colours.on_side
        )
        set_plain_label(self, text)
        self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, label, room = self._theme, self._label, self._room(self.width())
        space, ink = theme.space, theme.colours.on_side
        with smooth_painter(self) as painter:
            lit = self.underMouse() or self.isDown()
            draw_box(painter, self.rect(), space.radius, ink if self._here else None, ink if lit else None)
            draw_icon(painter, self._icon, space.gap, self.height() / 2, icon_side(theme), label.colour)
            left = space.gap + self._mark_width + 2 * space.hair
            label.paint(painter, left, (self.height() - label.height(room)) // 2, room)
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)


class _Painted(Column):
    colour = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self.colour))


class SideBar(_Painted):
    def __init__(self, look: Look, here: str, places: Places, commands: Commands, sent: str) -> None:
        theme, say, space = look.theme, look.say, look.theme.space
        make = partial(_SideButton, theme, places.names.format(here))
        name = Text(theme, say("ui.name"), theme.bold(theme.text.heading), theme.colours.on_side)
        otherwise = [help_button(make, say, commands), places.way_out(make, say)]
        self.reading = ReadingButtons(make, say, commands, otherwise)
        self.sent = SentMark(look, sent, theme.colours.on_side) if sent else None
        entries = places.buttons(make, say, here)
        tools = [
            self.reading.read,
            *self.reading.while_reading,
            settings_button(make, say, commands),
            *otherwise,
        ]
        self._buttons, room = [*entries, *tools], QWidget()
        top = Column([name, *([self.sent] if self.sent else [])], 0, (space.gap, space.gap))
        content = _Painted([top, *entries, room, *tools], space.hair)
        content.box.setContentsMargins(space.gap, space.gap, 0, space.gap)
        content.fill_with(room)
        super().__init__([scroller := Scroller(content)], 0)
        self.fill_with(scroller)
        self.colour = content.colour = theme.colours.side
        self._edge = theme.colours.edge if theme.colours.side == theme.colours.page else self.colour
        self.setFixedWidth(theme.width.side)
        self.reading.show("silent")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.fillRect(self.width() - 1, 0, 1, self.height(), QColor(self._edge))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shown = [one for one in self._buttons if one.isVisible()]
        current = next((at for at, one in enumerate(shown) if one.hasFocus()), None)
        if current is None or event.key() not in ARROW_STEPS:
            event.ignore()
            return
        following = shown[(current + ARROW_STEPS[event.key()]) % len(shown)]
        following.setFocus()
        reveal(following)


class MenuPage(Page):
    """Covers the page, like the settings."""

    leads_home = False

    def __init__(self, look: Look, here: str, places: Places, back: Callable[[], None]) -> None:
        super().__init__(look)
        theme, say, self._back = look.theme, look.say, back
        make = partial(Button, theme)

        def go_to(place: str) -> None:
            back()
            places.go_to(place)

        self.first_focus = title(theme, say("course.menu"), focusable=True)
        buttons = [
            *replace(places, go_to=go_to).buttons(make, say, here),
            places.way_out(make, say),
            make(say("ui.back"), back, name="back", mark=Mark.BACK),
        ]
        choices = Grid(buttons, theme.space.gap, theme.width.side * 7 // 8, 3)
        self.set_scrolling_body([self.first_focus, choices], theme.width.page)

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() != Qt.Key.Key_Escape:
            return super().handle_key(event)
        self._back()
        return True
