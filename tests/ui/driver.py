"""Uses the real window as a student does: by keys and clicks, reading what is on screen."""

import time
from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QTableView,
    QWidget,
)

from tests.depth import THOROUGH
from tutor.model.question import LETTERS
from tutor.ui.navigator import Navigator
from tutor.ui.widgets.panels import settle_layouts

_MODIFIERS = {
    "": Qt.KeyboardModifier.NoModifier,
    "Ctrl": Qt.KeyboardModifier.ControlModifier,
    "Shift": Qt.KeyboardModifier.ShiftModifier,
    "Alt": Qt.KeyboardModifier.AltModifier,
}


def _look_alike(first, second):
    """The edges of very large letters differ by a shade from one paint to the next."""
    if first == second:
        return True
    return all(
        abs(a - b) < 32 for a, b in zip(bytes(first.constBits()), bytes(second.constBits()), strict=True)
    )


class Driver:
    def __init__(self, folder, launch, size=(1366, 768)):
        self.navigator = Navigator(folder, launch, Random(4))
        self.window = self.navigator.window
        self._painted = []
        self.window.first_painted.connect(lambda: self._painted.append(True))
        if size:
            self.window.resize(*size)
        self.window.show()
        self.window.activateWindow()

    @property
    def services(self):
        return self.navigator.entrance.services

    @property
    def page(self):
        return self.window.page

    @property
    def question(self):
        return self.page.state.turn.question

    @property
    def right(self):
        return LETTERS[self.question.key]

    @property
    def wrong(self):
        return LETTERS[(self.question.key + 1) % len(self.question.options)]

    @property
    def refuted(self):
        """A wrong option whose feedback draws a case."""
        options = self.question.options
        return next(
            LETTERS[at] for at, one in enumerate(options) if one.feedback.scenario and not one.correct
        )

    @property
    def focus(self):
        return self.window.focusWidget()

    def settle(self):
        deadline = time.monotonic() + 60
        while not (self._painted and self.navigator.tasks.idle):
            assert time.monotonic() < deadline, "the window is still waiting"
            QCoreApplication.processEvents()
            time.sleep(0.001)
        settle_layouts()
        QCoreApplication.processEvents()
        settle_layouts()  # a timer may just have added something
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert not THOROUGH or self.is_painted()
        return self

    def hurry(self, *keys):
        """Presses keys such as "B", "Return" or "Ctrl+Plus" without waiting for the window."""
        for key in keys:
            held, _, name = key.rpartition("+")
            QTest.keyClick(self.window.windowHandle(), Qt.Key[f"Key_{name}"], _MODIFIERS[held])
        return self

    def press(self, *keys):
        for key in keys:
            self.hurry(key).settle()
        return self

    def sign_in(self, name):
        QTest.keyClicks(self.focus, name)
        return self.press("Return")

    def tab_to(self, label):
        for _ in range(60):
            if self.focus.accessibleName().startswith(label):
                return self
            self.press("Tab")
        raise AssertionError(f"Tab does not reach {label!r}")

    def use(self, label):
        return self.tab_to(label).press("Return")

    def buttons(self, label):
        return [one for one in self.shown(QAbstractButton) if one.accessibleName().startswith(label)]

    def click(self, label, *, wait=True):
        """What the side bar has is found in the menu, where the bar has folded into one."""
        if not self.buttons(label) and self.buttons("Menu"):
            self.click("Menu")
        [button] = self.buttons(label)
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        return self.settle() if wait else self

    def go(self, place):
        """Through the side bar, or the menu that it has folded into."""
        if self.window.findChild(QAbstractButton, "menu"):
            self.click("Menu")
        QTest.mouseClick(self.window.findChild(QAbstractButton, f"to-{place}"), Qt.MouseButton.LeftButton)
        return self.settle()

    def home(self):
        if self.page.place:
            return self.go("today")
        QTest.mouseClick(self.window.findChild(QAbstractButton, "home"), Qt.MouseButton.LeftButton)
        return self.settle()

    def sign_out(self):
        for name in ("home", "menu", "sign-out"):
            if button := self.window.findChild(QAbstractButton, name):
                QTest.mouseClick(button, Qt.MouseButton.LeftButton)
                self.settle()
        return self

    def speak(self, language):
        """Changes the language in the settings."""
        return self.press("F2").click(f"{language}, ").press("Escape")

    def click_row(self, label):
        [table] = self.shown(QTableView)
        [cell] = table.model().match(table.model().index(0, 0), Qt.ItemDataRole.DisplayRole, label)
        QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=table.visualRect(cell).center())
        return self.settle()

    def set(self, section, *labels):
        """Through the settings page, in English."""
        self.press("F2").click(f"{section}, ")
        for label in labels:
            self.click(label)
        return self.press("Escape")

    def type(self, *texts):
        """Into one field after another, replacing what is there, with Enter after each."""
        for text in texts:
            self.focus.selectAll()
            self.press("Backspace")
            QTest.keyClicks(self.focus, text)
            self.press("Return")
        return self

    def pick(self, path):
        """In the file dialog that is open."""
        [dialog] = self.shown(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.window.activateWindow()
        return self.settle().settle()

    def skip_to(self, wanted):
        """Skips to a question that has an option for which `wanted` holds, and gives that option's letter."""
        while not (
            letters := [at for at, one in zip(LETTERS, self.question.options, strict=True) if wanted(one)]
        ):
            self.click(self.page.skip.accessibleName())
        return letters[0]

    def shown(self, kind=QWidget):
        return [widget for widget in self.window.findChildren(kind) if widget.isVisible()]

    def strays(self):
        """Controls that were made and never placed. Nothing deletes them, nor what their actions hold."""
        return [one for one in QApplication.topLevelWidgets() if isinstance(one, QAbstractButton)]

    def is_painted(self):
        """Whether the screen is up to date. `grab` alone paints afresh, and would hide a lapse."""
        window = self.window
        for _ in range(5):  # a change may take a few turns to be laid out, and a cursor blinks
            on_screen = window.screen().grabWindow(window.winId()).toImage()
            afresh = window.grab(on_screen.rect()).toImage()
            if _look_alike(on_screen.convertToFormat(afresh.format()), afresh):
                return True
            QTest.qWait(20)
        return False

    def text(self):
        labels = (widget.text() for kind in (QLabel, QLineEdit) for widget in self.shown(kind))
        buttons = (
            f"{one.accessibleName()}\n{one.accessibleDescription()}" for one in self.shown(QAbstractButton)
        )
        return "\n".join([self.window.windowTitle(), *labels, *buttons])

    def close(self):
        if self.window:
            self.window.objection, self.window.holds_closing, self.window.has_unsaved = None, bool, bool
            self.window.close()
            self.navigator.close()
            self.window.deleteLater()
            self.window = None
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
