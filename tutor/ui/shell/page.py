"""What the window expects of a page."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSlider, QVBoxLayout, QWidget

from tutor.ui.shell.commands import Commands, Places
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import in_reading_order
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.panels import Column, Scroller, centred, scroller_of

SCANNED_AS_ONE = (
    "scannedAsOne"  # a property of a widget with so many controls that a switch must enter it first
)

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
    place = ""  # its entry in the side bar, if it has one
    leads_home = True  # whether the header offers the way back
    pauses = False  # whether leaving keeps the place
    home_label = "ui.header.home"
    reads_itself = False  # for a student who has asked to be read to
    letters_are_options = True
    awaits_a_switch = False  # whose presses start the scan, since nobody's settings are known yet
    news = Signal(list)  # widgets that have just appeared or been chosen
    remarked = Signal(str)  # for the voice, where nothing has changed but a status line
    wants_reading = Signal()
    wants_voice = Signal(int)  # the next one, or the one before
    first_focus: QWidget
    scroller: Scroller

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self.content_language = look.say.lang

    def places(self, commands: Commands) -> Places | None:
        """What the side bar offers, where no student is signed in."""
        return None

    def status(self) -> list[QWidget]:
        """What the header says about this page."""
        return []

    def enter(self) -> None:
        """Called once the page is on screen."""
        self.first_focus.setFocus()

    def has_unsaved(self) -> bool:
        """Whether leaving would lose what was filled in. It may be asked while an aside covers the page."""
        return False

    def note_problem(self, shown: bool) -> None:
        """Called when a failure's message appears above the page, and when it goes."""

    def handle_key(self, event: QKeyEvent) -> bool:
        """Gets the keys that the focused control has no use for."""
        if (action := _SCROLLING.get(event.key())) is None:
            return False
        self.keyboard_scroller().verticalScrollBar().triggerAction(action)
        return True

    def keyboard_scroller(self) -> Scroller:
        focus = self.focusWidget()
        return (scroller_of(focus) if focus else None) or self.scroller

    def to_read(self) -> list[QWidget]:
        """Of two sides, the one that has the focus."""
        return [self.keyboard_scroller()]

    def scanned_first(self) -> list[QWidget]:
        """The controls that a switch is likeliest to want now, or what holds them."""
        main = (one for one in in_reading_order(self) if isinstance(one, Button) and one.is_primary)
        return [self.first_focus, *main]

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
