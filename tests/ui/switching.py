"""Someone who has nothing but a switch. The scan's timer is run out without the wait."""

from PySide6.QtWidgets import QAbstractButton

from tutor.ui.aids.switch.stops import Control, Scroll, controls_of


class Switch:
    """It counts its presses, and the stops that it lets go by."""

    def __init__(self, app, key="Space"):
        self.app, self.key, self.scanner = app, key, app.navigator.controls.aids.scanner
        self.presses = self.stops = 0
        self._settle()

    def press(self):
        self.presses += 1
        self.app.press(self.key)
        return self._settle()

    def wait(self):
        self.stops += 1
        if self.app.window.settings.two_switches:
            self.app.press("Space")
        else:
            assert self.scanner.timer.isActive(), "the scan is waiting for a press"
            self.scanner.timer.stop()
            self.scanner.timer.timeout.emit()
        return self._settle()

    def reach(self, target, row=None):
        """A widget, or the start of a button's label. It turns pages and enters groups on the way."""
        wanted = Control(self._button(target) if isinstance(target, str) else target, row)
        for _ in range(150):
            if (stop := self.scanner.stop) == wanted:
                return self
            is_held = not (self.scanner.timer.isActive() or self.app.window.settings.two_switches)
            must_read = isinstance(stop, Scroll) and self.scanner._unread.scroller()
            leads_there = stop and wanted in controls_of(stop)
            is_offered = any(wanted in controls_of(one) for one in self.scanner._outermost())
            self.press() if is_held or leads_there or (must_read and not is_offered) else self.wait()
        raise AssertionError(f"the scan does not reach {target}")

    def choose(self, target, row=None):
        return self.reach(target, row).press()

    def write(self, field, text):
        self.choose(field)
        for key in (*text.lower(), "done"):
            self.choose(self.scanner.sheet.findChild(QAbstractButton, f"key-{key}"))
        return self

    def _button(self, label):
        buttons, sheet = self.app.buttons(label), self.scanner.sheet
        return next(one for one in buttons if not sheet or sheet.isAncestorOf(one))

    def _settle(self):
        for _ in range(3):  # the scan lets the page be laid out and scrolled first
            self.app.settle()
        return self
