"""With one switch the scan moves by itself, and a press chooses. With two, Space moves and Enter chooses."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget
from shiboken6 import isValid

from tutor.ui.aids.read_aloud import ReadAloud
from tutor.ui.aids.switch.pointer import Pointer, name_of
from tutor.ui.aids.switch.sheets import Confirmation, Keys, Sheet
from tutor.ui.aids.switch.stops import (
    Control,
    Group,
    Scroll,
    Stop,
    TypedIn,
    controls_in,
    controls_of,
    stops_of,
    way_to,
)
from tutor.ui.aids.switch.unread import Unread, turn
from tutor.ui.shell.window import Window
from tutor.ui.widgets.button import ENTER_KEYS, IS_FINAL
from tutor.ui.widgets.option_button import OptionButton
from tutor.ui.widgets.panels import discard, settle_layouts
from tutor.ui.widgets.table import Table

SWITCH_KEYS = (Qt.Key.Key_Space, *ENTER_KEYS)
_SLOWEST_LETTER = 200  # milliseconds: an engine with no sound card never says that it has finished
_SLOWEST_START = 4000


class Scanner(QObject):
    """Reading is never timed: the scan scrolls no unread text away, and interrupts no voice."""

    def __init__(self, window: Window, reader: ReadAloud) -> None:
        super().__init__(window)
        self._window, self._reader, self._pointer = window, reader, Pointer()
        self.stop: Stop | None = None  # None while it is on a text
        self.sheet: Sheet | None = None
        self._entered: list[Group] = []
        self._unread = Unread()
        self._held_at: Stop | None = None  # where it goes on from, once the student has read
        self._focus: QWidget | None = None  # as the scan left it
        self._turns = 1
        self._has_typed = False
        self._next: Callable[[], None] | None = None
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._tick)
        reader.fell_silent.connect(self._after_the_voice)

    def follow(self, is_new: bool) -> None:
        """The window has another page, or the same one in another look."""
        page, handle = self._window.page, self._window.windowHandle()
        self._lift_sheet()
        self._rest()
        self._next = None
        if not self._window.settings.scans:
            handle.removeEventFilter(self)
            return
        handle.installEventFilter(self)
        if is_new:
            self.take_in(page.to_read() if page.reads_itself else [])
        else:
            self._once_laid_out(self._join_the_focus)

    def take_in(self, news: Sequence[QWidget]) -> None:
        if self._window.settings.scans:
            self._rest()
            self._unread = Unread(news)
            self._once_laid_out(self._begin)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            return False
        assert isinstance(event, QKeyEvent)
        is_press = event.type() == QEvent.Type.KeyPress
        if event.key() not in SWITCH_KEYS or self._has_typed:  # a space between two words is no press
            if is_press:
                self._yield_to_keyboard(event)
            return False
        if is_press and not (event.isAutoRepeat() or self._window.busy or self._next):
            moves = self._window.settings.two_switches and event.key() == Qt.Key.Key_Space
            self._reader.stop()
            self._catch_up()
            self._advance() if moves else self._press()
        return True

    def _yield_to_keyboard(self, event: QKeyEvent) -> None:
        self._close_sheet()
        in_a_field = isinstance(self._window.focusWidget(), TypedIn)
        self._has_typed = in_a_field and bool(event.text()) and event.key() not in SWITCH_KEYS
        if self.timer.isActive():
            self._dwell(2)

    def _tick(self) -> None:
        self._has_typed = False
        if self._window.busy:
            self._dwell()
        elif not self._catch_up():
            self._advance()

    def _catch_up(self) -> bool:
        """With a focus that something else has moved."""
        if moved := self._window.focusWidget() is not self._focus:
            self._join_the_focus()
        return moved

    def _begin(self) -> None:
        """At the text that has the focus, if any has; or else at the likeliest stop."""
        self._rest()
        focus, settings, stops = self._focus, self._window.settings, self._outermost()
        if not isinstance(focus, QLabel) or self.sheet:
            self._go_to(stops[0], 2)
            return
        if not (self._window.page.reads_itself or self._unread.scroller()):
            self._unread = Unread([one.widget for one in controls_of(stops[0])[:1]])
        if scroller := self._unread.scroller():
            self._go_to(Scroll(scroller), 2)
        elif settings.scan_waits:
            self._held_at = stops[0]
        self._announce(focus.accessibleName() or focus.text(), 2)

    def _join_the_focus(self) -> None:
        focus = self._window.focusWidget()
        row = max(0, focus.currentIndex().row()) if isinstance(focus, Table) else None
        if not (focus and self._go_into(Control(focus, row))):
            self._unread = Unread([focus] if isinstance(focus, QLabel) else [])
            self._begin()

    def _go_into(self, control: Control) -> bool:
        self._unread = Unread()
        if (way := way_to(control, self._outermost())) is not None:
            self._entered = way
            self._go_to(control, 2)
        return way is not None

    def _outermost(self) -> list[Stop]:
        if self.sheet:
            return self.sheet.stops()
        window = self._window
        likely, others = stops_of(window.page, window, [window.problem] if window.problem else [])
        if (scroller := self._unread.scroller()) is None:
            return [*likely, *others]
        if window.settings.two_switches:
            return list(dict.fromkeys([Scroll(scroller), *likely, *others]))
        inside = set(controls_in([scroller]))
        return [Scroll(scroller), *(one for one in likely if inside.isdisjoint(controls_of(one)))]

    def _advance(self) -> None:
        """Past the end of a group it comes out onto that group, which a press enters again."""
        stops = self._entered[-1].stops if self._entered else self._outermost()
        after = stops[stops.index(self.stop) + 1 :] if self.stop and self.stop in stops else stops
        if following := next(filter(_is_there, after), None):
            self._go_to(following)
        elif self._entered and _is_there(group := self._entered.pop()):
            self._go_to(group)
        else:
            self._entered = []
            self._go_to(self._outermost()[0], 2)

    def _press(self) -> None:
        stop = self.stop
        if stop is None or not _is_there(stop):
            self._entered = []
            self._go_to(self._held_at or self._outermost()[0], 2)
        elif isinstance(stop, Group):
            self._entered.append(stop)
            self._go_to(stop.stops[0], 2)
        elif isinstance(stop, Scroll):
            self._turn(stop)
        elif isinstance(stop.widget, TypedIn):
            self._lay(partial(Keys, field=stop.widget))
        elif isinstance(stop.widget, QAbstractButton) and stop.widget.property(IS_FINAL):
            self._lay(partial(Confirmation, button=stop.widget))
        else:
            self._use(stop)

    def _turn(self, stop: Scroll) -> None:
        was_unread = self._unread.scroller()
        turn(stop.scroller)
        settings = self._window.settings
        if scroller := self._unread.scroller():
            self._go_to(Scroll(scroller), 2)
        elif settings.two_switches:
            self._go_to(self._outermost()[0] if was_unread else stop)
        else:  # the scan would scroll this screenful away
            self._rest()
            self._held_at = self._outermost()[0] if was_unread else stop

    def _use(self, control: Control) -> None:
        widget = control.widget
        may_be_repeated = getattr(widget, "repeats", False) or (
            isinstance(widget, QAbstractButton)
            and widget.isCheckable()
            and not isinstance(widget, OptionButton)
        )

        def go_on() -> None:
            if self._window.busy:
                self._rest()
                self._dwell()
            elif isinstance(self._window.focusWidget(), QLabel) or (may_be_repeated and not self.sheet):
                self._join_the_focus()
            elif not (may_be_repeated and self._go_into(control)):
                self._begin()

        self._rest()
        self._once_laid_out(go_on)  # unless the press brings news, or another page
        if isinstance(widget, Table):
            widget.choose()
        elif isinstance(widget, QAbstractButton):
            widget.click()

    def _lay(self, make: Callable[..., Sheet]) -> None:
        self._rest()
        self.sheet = make(self._window.page.look, close=self._close_sheet)
        self._once_laid_out(self._begin)

    def _close_sheet(self) -> None:
        if self.sheet:
            if isValid(self.sheet.origin):
                self.sheet.origin.setFocus()
            self._lift_sheet()
            self._rest()
            self._dwell(2)

    def _lift_sheet(self) -> None:
        if self.sheet:
            discard(self.sheet)
        self.sheet = None

    def _go_to(self, stop: Stop, turns: int = 1) -> None:
        look = self._window.page.look
        self.stop, self._held_at = stop, None
        self._pointer.put_on(stop, look)
        self._focus = self._window.focusWidget()
        self._announce(name_of(stop, look.say), turns)

    def _rest(self) -> None:
        self.timer.stop()
        self._pointer.lift()
        self.stop, self._held_at, self._entered, self._focus = None, None, [], self._window.focusWidget()

    def _announce(self, text: str, turns: int) -> None:
        """The time at a stop is counted from when the voice falls silent."""
        self._dwell(turns)
        if self._reader.state == "reading":
            self.timer.stop()
        elif self._window.settings.scan_aloud:
            is_said = self._reader.remark(self._window.page, text)
            if is_said and self.timer.isActive():
                self.timer.start(self.timer.interval() + _SLOWEST_START + _SLOWEST_LETTER * len(text))

    def _after_the_voice(self, was_reading: bool) -> None:
        if not self._window.settings.scans or self._next:
            return
        if was_reading and self.stop and _is_there(self.stop):
            self._announce(name_of(self.stop, self._window.page.look.say), self._turns)
        else:
            self._dwell(self._turns if self.stop else 1)

    def _dwell(self, turns: int = 1) -> None:
        settings, self._turns = self._window.settings, turns
        is_alone = isinstance(self.stop, Scroll) and self._outermost() == [self.stop]
        if settings.scan_tenths and not (settings.two_switches or self._held_at or is_alone):
            self.timer.start(100 * settings.scan_tenths * turns)
        else:
            self.timer.stop()

    def _once_laid_out(self, step: Callable[[], None]) -> None:
        """Only the latest is taken, and after whatever the page has asked to be scrolled to."""

        def run() -> None:
            if self._next is step:
                self._next = None
                settle_layouts()
                step()

        self._next = step
        QTimer.singleShot(0, self, lambda: QTimer.singleShot(0, self, run))


def _is_there(stop: Stop) -> bool:
    widgets = [stop.scroller] if isinstance(stop, Scroll) else [one.widget for one in controls_of(stop)]
    return all(map(isValid, widgets)) and any(one.isVisible() for one in widgets)
