"""A page of two sides that covers another, and that Escape leaves."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.ui.shell.frames import side_by_side, stacked
from tutor.ui.shell.page import Page
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Scroller


class TwoSidedAside(Page):
    leads_home = False

    def set_sides(
        self,
        first: QWidget,
        second: QWidget,
        back: Callable[[], None],
        label: str = "ui.back",
        tools: Sequence[QWidget] = (),
    ) -> None:
        theme, self._back = self.look.theme, back
        leave = Wrap([Button(theme, self.look.say(label), back, name="back", mark=Mark.BACK)], 0)
        under = [Wrap(tools, theme.space.gap)] if tools else []
        if self.look.stacked:
            body, self.scroller = stacked(theme, [[first], [second, *under]], leave)
        else:
            self.scroller = Scroller(first)
            body = side_by_side(theme, [self.scroller, leave], [Scroller(second), *under])
        self.set_body(body)

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() != Qt.Key.Key_Escape:
            return super().handle_key(event)
        if not event.isAutoRepeat():
            self._back()
        return True
