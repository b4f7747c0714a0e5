"""A field for a sum, keys for those who do not type, and the latest results."""

from fractions import Fraction
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from tutor.base.errors import TutorError
from tutor.course.calculator import LONGEST, work_out
from tutor.ui.shell.page import SCANNED_AS_ONE
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.fields import Draft, Field, text_field
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.text import Text, note
from tutor.ui.working.pad import Pad

_KEYS = "789÷()456×%√123−^⌫0,=+C"
_NAMES = {
    "÷": "divide",
    "×": "times",
    "−": "minus",
    "+": "plus",
    "(": "open",
    ")": "close",
    "%": "percent",
    "√": "root",
    "^": "power",
    ",": "point",
    "=": "equals",
    "⌫": "back",
    "C": "clear",
}
_LINES_KEPT = 4


class Calculator(Column):
    said = Signal(QWidget)  # a result

    def __init__(self, look: Look, pad: Pad) -> None:
        self._look, self._pad, theme, say = look, pad, look.theme, look.say
        self.field: QLineEdit = text_field(look, Field("sum", say("working.sum")), Draft({"sum": pad["sum"]}))
        self.field.setMaxLength(LONGEST)
        self.field.setPlaceholderText(say("working.sum_example"))
        self.field.textChanged.connect(partial(pad.put, "sum"))
        self.field.returnPressed.connect(self._work_out)
        self._earlier, self.result = (
            note(theme, ""),
            Text(theme, "", theme.bold(), fill=theme.colours.lit, focusable=True),
        )
        self.result.setObjectName("result")
        keypad = Grid(map(self._key, _KEYS), theme.space.hair, theme.space.target, 6)
        keypad.setProperty(SCANNED_AS_ONE, True)
        super().__init__([self._earlier, self.result, self.field, keypad], theme.space.tight)
        self._show(pad["tape"].splitlines())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From the result, typing goes on in the field."""
        if not (self.result.hasFocus() and event.text()) or event.key() == Qt.Key.Key_Escape:
            event.ignore()
        elif event.text().isprintable():
            self.field.setFocus()
            self.field.insert(event.text())

    def _key(self, sign: str) -> Button:
        say = self._look.say
        label = {",": say("working.point"), "⌫": "←"}.get(sign, sign)
        actions = {"=": self._work_out, "⌫": self.field.backspace, "C": self.field.clear}
        button = Button(
            self._look.theme,
            label,
            actions.get(sign, partial(self.field.insert, label)),
            name=f"key-{sign}",
            tinted=sign == "=",
        )
        button.repeats = True
        if sign in _NAMES:
            button.setAccessibleName(say(f"working.key.{_NAMES[sign]}"))
        return button

    def _work_out(self) -> None:
        pad, say, lines = self._pad, self._look.say, self._pad["tape"].splitlines()
        if not self.field.text().strip():
            return
        try:
            worked = work_out(self.field.text(), say.lang, Fraction(pad["last"]) if pad["last"] else None)
        except TutorError as problem:
            self._show([*lines, problem.text(say)])
        else:
            pad.put("tape", "\n".join([*lines, worked.text][-_LINES_KEPT:]))
            pad.put("last", str(worked.value))
            self.field.clear()
            self._show(pad["tape"].splitlines())
        self.said.emit(self.result)
        if QAccessible.isActive() and self.field.hasFocus():  # a screen reader says what has the focus
            self.result.setFocus()

    def _show(self, lines: list[str]) -> None:
        for label, text in ((self._earlier, "\n".join(lines[:-1])), (self.result, "".join(lines[-1:]))):
            label.setText(text)
            label.setHidden(not text)
