"""What a scan lays over the page: a question before a step with no way back, and keys to write with."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QValidator
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QVBoxLayout, QWidget

from tutor.ui.aids.switch.stops import Stop, TypedIn, controls_in, grouped
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.panels import Card, Column, Scroller, centred
from tutor.ui.widgets.text import Text, heading

_ROWS = ("abcdefg", "hijklmn", "opqrstu", "vwxyz’-", "01234", "56789/,", "àèéìòù.")
_VEIL = 0.85


class Sheet(QWidget):
    """It covers the window, and leaves the page under it as it is. `origin` is where it was called from."""

    def __init__(self, look: Look, origin: QWidget, parts: Sequence[QWidget]) -> None:
        super().__init__(origin.window())
        self._look, self.origin = look, origin
        theme, space = look.theme, look.theme.space
        column = Column([Card(theme, parts, space.gap)], 0, (space.pad, space.gap))
        column.box.insertStretch(0, 1)
        box = QVBoxLayout(self)
        box.setContentsMargins(0, 0, 0, 0)
        box.addWidget(Scroller(centred(column, theme.width.form)))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setGeometry(self.window().rect())
        self.window().installEventFilter(self)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self.window().rect())
        return False

    def stops(self) -> list[Stop]:
        return grouped(controls_in([self]))

    def paintEvent(self, event: QPaintEvent) -> None:
        veil = QColor(self._look.theme.colours.page)
        veil.setAlphaF(_VEIL)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), veil)


class Confirmation(Sheet):
    """No comes first, so that a press made twice does nothing."""

    def __init__(self, look: Look, button: QAbstractButton, close: Callable[[], None]) -> None:
        theme, say, action = look.theme, look.say, button.accessibleName()

        def confirm() -> None:
            close()
            button.click()

        no = Button(theme, say("switch.no"), close, name="switch-no")
        yes = Button(theme, say("switch.yes"), confirm, name="switch-yes", primary=True)
        question = heading(theme, say("switch.sure", action=action))
        no.setAccessibleName(f"{question.text()} {no.accessibleName()}")
        super().__init__(look, button, [question, Wrap([no, yes], theme.space.gap)])


class Keys(Sheet):
    """Those that the field accepts. In a field of one line each word starts with a capital, as in a name."""

    def __init__(self, look: Look, field: TypedIn, close: Callable[[], None]) -> None:
        theme, say = look.theme, look.say
        self._field, self._close = field, close
        self._written = Text(theme, "", theme.bold(theme.text.reading), fill=theme.colours.accent_tint)
        self._other_case = Button(theme, say("switch.key.case"), lambda: None, name="key-case")
        self._other_case.setCheckable(True)
        erase = Button(
            theme, say("switch.key.erase"), partial(self._send, Qt.Key.Key_Backspace), name="key-erase"
        )
        erase.repeats = True
        commands = [
            Button(theme, say("switch.key.done"), self._finish, name="key-done", primary=True),
            erase,
            Button(theme, say("switch.key.space"), partial(self._write, " "), name="key- "),
            self._other_case,
            Button(theme, say("ui.problem.close"), close, name="key-close"),
        ]
        rows = [
            Grid(keys, theme.space.tight, theme.space.target, len(_ROWS[0]))
            for row in _ROWS
            if (keys := [self._key(look, sign) for sign in row if self._accepts(sign)])
        ]
        self._rows = [*rows, Wrap(commands, theme.space.tight)]
        super().__init__(look, field, [self._written, Column(self._rows, theme.space.tight)])
        self._show_written()

    def _key(self, look: Look, sign: str) -> Button:
        return Button(look.theme, sign.upper(), partial(self._write, sign), name=f"key-{sign}")

    def _accepts(self, sign: str) -> bool:
        validator = self._field.validator() if isinstance(self._field, QLineEdit) else None
        return not validator or validator.validate(sign, 1)[0] != QValidator.State.Invalid  # type: ignore[index]

    def _write(self, sign: str) -> None:
        field = self._field
        is_plain = isinstance(field, QLineEdit) and field.echoMode() == QLineEdit.EchoMode.Normal
        capital = (is_plain and self._text()[-1:] in " ’") != self._other_case.isChecked()
        self._other_case.setChecked(False)
        self._send(Qt.Key.Key_unknown, sign.upper() if capital else sign)

    def _finish(self) -> None:
        self._close()
        if isinstance(self._field, QLineEdit):
            self._send(Qt.Key.Key_Return)

    def _send(self, key: Qt.Key, text: str = "") -> None:
        """As a key, so that the field does all that it does for one."""
        press = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text)
        QCoreApplication.sendEvent(self._field, press)
        self._show_written()

    def _text(self) -> str:
        return self._field.displayText() if isinstance(self._field, QLineEdit) else self._field.toPlainText()

    def _show_written(self) -> None:
        self._written.setText(f"{self._field.accessibleName()}: {self._text()[-60:]}")
        self._written.updateGeometry()
