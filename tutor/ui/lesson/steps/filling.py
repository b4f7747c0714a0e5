"""One number at a time, typed or, with a single switch, put together from keys on the screen."""

from functools import partial

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from tutor.course.lessons.tasks.filling import Filling
from tutor.ui.lesson.steps.view import Context
from tutor.ui.lesson.steps.written import WrittenView
from tutor.ui.style.theme import Theme
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import CHORD, Button
from tutor.ui.widgets.panels import Column, Holder
from tutor.ui.widgets.rich import panel, rich
from tutor.ui.widgets.text import Text

_DIGITS = "1234567890"
_TYPABLE = r"[-−+0-9.,/%€ ]{0,12}"


class _NumberEdit(QLineEdit):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setObjectName("number")
        self.setFont(theme.bold(theme.text.reading))
        self.setMinimumHeight(theme.space.target)
        self.setMaximumWidth(theme.width.tile)
        self.setValidator(QRegularExpressionValidator(QRegularExpression(_TYPABLE), self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalpha() and not event.modifiers() & CHORD:
            event.ignore()  # a letter is one of the page's keys
        else:
            super().keyPressEvent(event)


class FillingView(WrittenView):
    needs_checking = True
    _task: Filling

    def __init__(self, context: Context, task: Filling) -> None:
        super().__init__(context, task)
        theme = self._look.theme
        self._label = Text(theme, "", theme.bold(theme.text.reading))
        self.field = _NumberEdit(theme)
        self._keys = [self._keypad()] if self._look.settings.scans else []
        self._asking = panel(theme, [self._label, self.field, *self._keys], theme.colours.accent_tint)
        self._workings = Holder(QWidget())
        self.set_controls(Column([self._workings, self._asking], theme.space.gap))
        self._show_work()

    def confirm(self) -> None:
        self._task.enter(self._work, self.field.text())
        self.show_answer()

    def show_answer(self) -> None:
        goes_on = not (self._task.is_solved(self._work) or self._look.settings.scans)
        self._answer(self.field if goes_on else None)
        self.field.setAccessibleDescription(self.reply.text())
        if self._work.miss is not None and goes_on:
            self.field.selectAll()
        else:
            self.field.clear()
        self._redraw()
        self._show_work()
        self._context.changed(None, [self.reply, self._asking])

    def handle_key(self, event: QKeyEvent) -> bool:
        """A digit goes to the field, wherever the focus is."""
        if (
            not (Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9 and self.field.isVisible())
            or self.field.hasFocus()
        ):
            return False
        self.field.setText(event.text())
        self._context.changed(self.field, [])
        return True

    def controls(self) -> list[QWidget]:
        return self._keys

    def _show_work(self) -> None:
        theme, task = self._look.theme, self._task
        self._workings.hold(
            Column([rich(theme, line) for line in task.workings(self._work)], theme.space.hair)
        )
        if task.is_solved(self._work):
            self._asking.hide()
        else:
            self._label.setText(task.blanks[self._work.found].label)
            self.field.setAccessibleName(self._label.text())

    def _keypad(self) -> QWidget:
        theme, say = self._look.theme, self._look.say
        signs = [*_DIGITS, "/" if self._task.page.fractions else say("lessons.decimal")]
        keys = [Button(theme, sign, partial(QLineEdit.insert, self.field, sign)) for sign in signs]
        keys.append(Button(theme, say("lessons.fill.erase"), self.field.backspace))
        for key in keys:
            key.repeats = True
        return Wrap(keys, theme.space.tight)
