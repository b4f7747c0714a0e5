"""For a single switch: the focus moves on by itself, and Space or Enter presses what it is on."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QPlainTextEdit, QWidget
from shiboken6 import isValid

from tutor.ui.aids.band import Band
from tutor.ui.shell.page import SCANNED_AS_ONE
from tutor.ui.shell.window import Window
from tutor.ui.widgets.arrangements import in_reading_order
from tutor.ui.widgets.button import ENTER_KEYS
from tutor.ui.widgets.option_button import OptionButton
from tutor.ui.widgets.panels import discard, reveal, scroller_of
from tutor.ui.widgets.table import Table

_TYPED_IN = QLineEdit | QPlainTextEdit
_SWITCH = (Qt.Key.Key_Space, *ENTER_KEYS)


class Scanner(QObject):
    """Reading is never timed: it waits at a new text, and a press on a text stops or starts it."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._tenths = 0
        self._stop: QWidget | None = None  # where the scan has put the focus
        self._paging = False  # scrolling through text that has no control in it
        self._entered: QWidget | None = None
        self._frame: Band | None = None  # round a group that has not been entered
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self.advance)

    def set_pace(self, tenths: int) -> None:
        """0 turns it off."""
        self._tenths, handle = tenths, self._window.windowHandle()
        if tenths:
            handle.installEventFilter(self)
            self._dwell(2)
        else:
            handle.removeEventFilter(self)
            self.timer.stop()

    def advance(self) -> None:
        focus = self._window.focusWidget()
        if focus is not self._stop and not isinstance(focus, QAbstractButton | _TYPED_IN):
            return  # the page has put the focus on something to read
        if isinstance(focus, Table) and focus.go_to(focus.currentIndex().row() + 1):
            self._dwell()
            return
        stops = self._stops()
        following = stops[(stops.index(focus) + 1) % len(stops) if focus in stops else 0]
        self._stop, self._paging = focus, bool(focus and _page_towards(focus, following))
        if self._paging:
            self._dwell()
        else:
            self._rest_on(following)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or self._window.busy:
            return False
        if event.key() not in _SWITCH or isinstance(self._window.focusWidget(), _TYPED_IN):
            self._dwell(2)
            return False
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            self._press()
        return True

    def _press(self) -> None:
        focus, page = self._window.focusWidget(), self._window.page
        if self._frame and isValid(self._frame) and focus is self._stop and focus:
            self._entered = self._frame.parentWidget()
            self._rest_on(focus, 2)
        elif isinstance(focus, QAbstractButton) and not self._paging:
            self._dwell(2)
            focus.click()
            if isinstance(focus, OptionButton) and focus.hasFocus():
                self._rest_on(page.after_choosing(), 2)
        elif isinstance(focus, Table) and focus is self._stop:
            self._dwell(2)
            focus.choose()
        elif focus is not self._stop:
            self._rest_on(page.scan_start(), 2)
        elif self.timer.isActive():
            self.timer.stop()
        else:
            self.advance()

    def _rest_on(self, stop: QWidget, turns: int = 1) -> None:
        self._stop, self._paging = stop, False
        if self._frame and isValid(self._frame):
            discard(self._frame)
        group, self._frame = _group_of(stop), None
        if group is not self._entered:
            self._entered, self._frame = (
                None,
                Band(self._window.page.look.theme, group, group.rect()) if group else None,
            )
        stop.setFocus(Qt.FocusReason.TabFocusReason)
        if isinstance(stop, Table):
            stop.go_to(0)
            stop.reveal_current()
        else:
            reveal(stop)
        self._dwell(turns)

    def _dwell(self, turns: int = 1) -> None:
        if self._tenths:
            self.timer.start(100 * self._tenths * turns)

    def _stops(self) -> list[QWidget]:
        """Unlike Tab, it visits every member of a group."""
        stops: dict[QWidget, QWidget] = {}
        for widget in in_reading_order(self._window):
            takes_part = isinstance(widget, QAbstractButton) or widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            if takes_part and widget.isVisible() and widget.isEnabled():
                group = _group_of(widget)
                stops.setdefault(group if group and group is not self._entered else widget, widget)
        return list(stops.values())


def _group_of(widget: QWidget) -> QWidget | None:
    parent = widget.parentWidget()
    return parent if parent is None or parent.property(SCANNED_AS_ONE) else _group_of(parent)


def _page_towards(focus: QWidget, following: QWidget) -> bool:
    """Scrolls a page, if going straight to the next stop would leave some text unseen."""
    if (scroller := scroller_of(focus)) is None:
        return False
    bar, height = scroller.verticalScrollBar(), scroller.viewport().height()
    content = scroller.widget()
    assert content
    if content.isAncestorOf(following):
        unseen = following.mapTo(content, following.rect().bottomLeft()).y() - bar.value() - height > height
    else:
        unseen = bar.value() < bar.maximum()
    if unseen:
        bar.setValue(bar.value() + height * 3 // 4)
    return unseen
