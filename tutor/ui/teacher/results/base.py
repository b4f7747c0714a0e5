"""What the pages of results have in common."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import order_tabs
from tutor.ui.widgets.table import Table
from tutor.ui.widgets.text import Text


@dataclass
class PageState:
    focus: str = field(default="", kw_only=True)  # the name of the control to come back to
    saved: Path | None = field(default=None, kw_only=True)  # a file that has just been written


class ResultsPage(TeacherPage):
    def __init__(self, look: Look, desk: Desk, state: PageState, back: Callable[[], None] | None) -> None:
        super().__init__(look, desk, "results")
        self._page_state, self._back = state, back

    def set_content(self, widgets: Iterable[QWidget]) -> None:
        theme, notices = self.look.theme, []
        if path := self._page_state.saved:
            ink, tint = theme.verdict(True)
            saved = self.look.say("results.saved", path=path)
            notices.append(Text(theme, saved, colour=ink, fill=tint, mark=Mark.TICK, focusable=True))
            notices[0].setObjectName("saved")
        super().set_content([*notices, *widgets])
        order_tabs(self)

    def enter(self) -> None:
        name, self._page_state.focus = self._page_state.focus, ""
        if name and (control := self.findChild(QWidget, name)):
            control.setFocus()
            control.reveal_current() if isinstance(control, Table) else self.reveal(control)
        else:
            super().enter()

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() != Qt.Key.Key_Escape or self._back is None:
            return super().handle_key(event)
        if not event.isAutoRepeat():
            self._back()
        return True

    def remembering(self, name: str, action: Callable[[], None]) -> Callable[[], None]:
        """For a control that leads away: the way back ends on it."""

        def leave() -> None:
            self._page_state.focus, self._page_state.saved = name, None
            action()

        return leave

    def leading(self, name: str, label: str, action: Callable[[], None], *, quiet: bool = False) -> Button:
        return Button(self.look.theme, label, self.remembering(name, action), name=name, quiet=quiet)

    def way_back(self, back: Callable[[], None]) -> Button:
        return Button(self.look.theme, self.look.say("results.back"), back, name="back", mark=Mark.BACK)
