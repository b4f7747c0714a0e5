"""What the window expects of a page."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSlider, QVBoxLayout, QWidget

from tutor.ui.look import Look
from tutor.ui.widgets.panels import Column, Scroller, centred

_Action = QAbstractSlider.SliderAction
_SCROLLING: dict[int, _Action] = {
    Qt.Key.Key_Up: _Action.SliderSingleStepSub,
    Qt.Key.Key_Down: _Action.SliderSingleStepAdd,
    Qt.Key.Key_PageUp: _Action.SliderPageStepSub,
    Qt.Key.Key_PageDown: _Action.SliderPageStepAdd,
    Qt.Key.Key_Home: _Action.SliderToMinimum,
    Qt.Key.Key_End: _Action.SliderToMaximum,
}


class Page(QWidget):
    leads_home = True  # whether the header offers the way back
    first_focus: QWidget
    scroller: Scroller

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look

    def status(self) -> list[QWidget]:
        """What the header says about this page."""
        return []

    def enter(self) -> None:
        """Called once the page is on screen."""
        self.first_focus.setFocus()

    def handle_key(self, event: QKeyEvent) -> bool:
        """Gets the keys that the focused control has no use for."""
        if (action := _SCROLLING.get(event.key())) is None:
            return False
        self.keyboard_scroller().verticalScrollBar().triggerAction(action)
        return True

    def keyboard_scroller(self) -> Scroller:
        return self.scroller

    def set_body(self, body: QWidget) -> None:
        box = QVBoxLayout(self)
        box.setContentsMargins(0, 0, 0, 0)
        box.addWidget(body)

    def set_scrolling_body(self, widgets: Iterable[QWidget], most_width: int) -> Column:
        space = self.look.theme.space
        column = Column(widgets, space.gap, (space.pad, space.pad))
        self.scroller = Scroller(centred(column, most_width + 2 * space.pad))
        self.set_body(self.scroller)
        return column

    def reveal(self, widget: QWidget) -> None:
        for scroller in self.findChildren(Scroller):
            scroller.reveal(widget)
