"""Names that change places two at a time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from tutor.course.lessons.tasks.arranging import Swaps
from tutor.model.lesson_steps import Setting
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid
from tutor.ui.widgets.button import ARROW_STEPS, Button
from tutor.ui.widgets.option_button import CountButton
from tutor.ui.widgets.panels import Column, Holder
from tutor.ui.widgets.text import aside


class Swapper(Column):
    """In a row, the buttons stand in the order that they make. Otherwise they keep still, under a picture."""

    def __init__(
        self,
        look: Look,
        swaps: Swaps,
        setting: Setting,
        moved: Callable[[Setting], None],
        changed: Callable[[QWidget | None, list[QWidget]], None],
    ) -> None:
        self._look, self._swaps, self._setting = look, swaps, setting
        self._moved, self._changed = moved, changed
        self._held: int | None = None  # the first of the two
        self._prompt, self._row = aside(look.theme, look.say("lessons.swap.how")), Holder(self._built())
        super().__init__([self._prompt, self._row], look.theme.space.gap)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        buttons = list(self._buttons.values())
        here = next((at for at, one in enumerate(buttons) if one.hasFocus()), None)
        if here is not None and (step := ARROW_STEPS.get(event.key())):
            self._changed(buttons[(here + step) % len(buttons)], [])
        else:
            event.ignore()

    def _built(self) -> QWidget:
        theme, count = self._look.theme, len(self._setting)
        order = self._setting if self._swaps.in_a_row else range(count)
        self._buttons = {person: self._button(person, place) for place, person in enumerate(order, 1)}
        return Grid(self._buttons.values(), theme.space.tight, theme.width.column // (count + 1), count)

    def _button(self, person: int, place: int) -> QAbstractButton:
        theme, name, press = self._look.theme, self._swaps.names[person], partial(self._press, person)
        button: QAbstractButton
        if self._swaps.in_a_row:
            button = CountButton(theme, str(place), self._look.say("lessons.swap.place", number=place), name)
            button.setAutoExclusive(False)
            button.clicked.connect(press)
        else:
            button = Button(theme, name, press)
            button.setCheckable(True)
        button.setObjectName(f"name-{person}")
        return button

    def _press(self, person: int) -> None:
        held, say = self._held, self._look.say
        if held is None:
            self._held = person
            self._prompt.setText(say("lessons.swap.second", name=self._swaps.names[person]))
            self._buttons[person].setAccessibleDescription(self._prompt.text())
            self._changed(None, [self._prompt])
            return
        self._held = None
        self._setting = tuple({held: person, person: held}.get(one, one) for one in self._setting)
        self._prompt.setText(say("lessons.swap.how"))
        self.window().setFocus()  # out of the button that is about to go
        self._row.hold(self._built())
        self._buttons[held].setFocus()
        self._moved(self._setting)
