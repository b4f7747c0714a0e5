"""A whole number, typed or stepped, so that a single switch can set it too."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRegularExpression, QSize
from PySide6.QtGui import QKeyEvent, QKeySequence, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button


class _Digits(QLineEdit):
    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance("0" * 7), super().sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A line edit would swallow these, which a game has a use for."""
        undoes_more = event.matches(QKeySequence.StandardKey.Undo) and not self.isUndoAvailable()
        if undoes_more or event.text() == "?":
            event.ignore()
        else:
            super().keyPressEvent(event)


class NumberField(Wrap):
    """A number typed outside `allowed` becomes the nearest one inside it, in plain view."""

    def __init__(
        self, look: Look, name: str, label: str, value: int, allowed: range, changed: Callable[[int], None]
    ) -> None:
        theme, say = look.theme, look.say
        self.value, self._allowed, self._changed = value, allowed, changed
        self.field = _Digits(str(value))
        self.field.setObjectName(name)
        self.field.setFont(theme.font())
        self.field.setMinimumHeight(theme.space.target)
        self.field.setAccessibleName(label)
        self.field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,4}"), self.field))
        self.field.editingFinished.connect(self.commit)
        self.steps: list[Button] = []
        for key, step in (("less", -allowed.step), ("more", allowed.step)):
            button = Button(theme, say(f"ui.number.{key}"), partial(self.commit, step), name=f"{name}-{key}")
            button.setAccessibleName(f"{button.accessibleName()}, {label}")
            button.repeats = True
            self.steps.append(button)
        super().__init__([self.field, *self.steps], theme.space.tight + theme.space.hair)

    def commit(self, step: int = 0) -> None:
        typed = int(self.field.text() or self.value) + step
        value = min(max(typed, self._allowed.start), self._allowed.stop - 1)
        self.field.setText(str(value))
        if value != self.value:
            self.value = value
            self._changed(value)
