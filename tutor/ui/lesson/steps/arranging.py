"""The controls that move people, arrows and numbers. None needs dragging."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QAbstractButton, QWidget

from tutor.course.lessons.tasks.arranging import Arranging, Dials, Move, Moves, Row, Swaps, Ticks
from tutor.model.lesson_steps import Setting
from tutor.ui.lesson.steps.swapper import Swapper
from tutor.ui.lesson.steps.view import Context
from tutor.ui.lesson.steps.written import WrittenView
from tutor.ui.widgets.arrangements import Arrangement, Grid, Places, Wrap, height_at
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.panels import Column, Holder
from tutor.ui.widgets.text import Text, labelled
from tutor.ui.widgets.tick_box import TickBox

_LONGEST_BESIDE = 18  # letters of a label that stands beside its controls, and not over them


class Beside(Arrangement):
    """A label of a given width, level with the middle of its controls."""

    def __init__(self, label: QWidget, label_width: int, controls: QWidget, gap: int) -> None:
        super().__init__([label, controls], gap)
        self._label_width = label_width

    def places(self, widgets: Sequence[QWidget], width: int) -> Places:
        label, controls = self._widgets
        left = self._label_width + self._gap
        high, low = height_at(controls, width - left), height_at(label, self._label_width)
        yield label, QRect(0, max(high - low, 0) // 2, self._label_width, low)
        yield controls, QRect(left, 0, width - left, high)


class ArrangingView(WrittenView):
    needs_checking = True
    _task: Arranging

    def __init__(self, context: Context, task: Arranging) -> None:
        super().__init__(context, task)
        self._controls = Holder(self._built())
        self.set_controls(self._controls)

    def confirm(self) -> None:
        self._work.checked = True
        self._answer()

    def show_answer(self) -> None:
        self._answer()
        self.reply.say_also(self._described())
        self._redraw()
        self._controls.hold(self._built())
        self._context.changed(None, [])

    @property
    def _setting(self) -> Setting:
        return self._task.setting(self._work)

    def _built(self) -> QWidget:
        theme, gap = self._look.theme, self._look.theme.space.tight + self._look.theme.space.hair
        match self._task.controls:
            case Ticks(rows):
                places = count()
                boxes = [[self._tick_box(row, one, next(places)) for one in row.options] for row in rows]
                return self._in_rows(rows, [Wrap(line, theme.space.tight) for line in boxes])
            case Dials(rows):
                return self._in_rows(rows, [self._dial(row, at) for at, row in enumerate(rows)])
            case Swaps() as swaps:
                return self._swapper(swaps)
            case Moves(moves):
                buttons = [
                    Button(
                        theme,
                        one.label,
                        partial(self._make, one),
                        name=f"move-{at}",
                        tinted=True,
                        icon=one.icon,
                    )
                    for at, one in enumerate(moves)
                ]
                for button in buttons:
                    button.repeats = True
                return Grid(
                    buttons, gap, theme.width.column // len(moves), 1 if self._look.stacked else len(moves)
                )

    def _in_rows(self, rows: Sequence[Row], controls: Sequence[QWidget]) -> QWidget:
        theme, pairs = self._look.theme, list(zip(rows, controls, strict=True))
        if self._look.stacked or any(len(row.label) > _LONGEST_BESIDE for row in rows):
            return Column([labelled(theme, row.label, one) for row, one in pairs], theme.space.gap)
        labels = [Text(theme, row.label, theme.bold()) for row in rows]
        widest = max(label.sizeHint().width() for label in labels)
        lines = [
            Beside(label, widest, one, theme.space.gap) for label, one in zip(labels, controls, strict=True)
        ]
        return Column(lines, theme.space.tight)

    def _tick_box(self, row: Row, label: str, place: int) -> QWidget:
        box = TickBox(self._look.theme, label, f"{row.label}, {label}")
        box.setObjectName(f"tick-{place}")
        box.setChecked(bool(self._setting[place]))
        box.toggled.connect(partial(self._set, place))
        return box

    def _dial(self, row: Row, place: int) -> QWidget:
        labels, choose = dict(enumerate(row.options)), partial(self._set, place)
        return chips(self._look.theme, f"dial-{place}", row.label, labels, self._setting[place], choose)

    def _swapper(self, swaps: Swaps) -> QWidget:
        swapper = Swapper(self._look, swaps, self._setting, self._move, self._context.changed)
        self._pictures.setHidden(swaps.in_a_row)
        self.has_pictures = not swaps.in_a_row
        return swapper

    def _set(self, place: int, value: int) -> None:
        self._move((*self._setting[:place], int(value), *self._setting[place + 1 :]))

    def _make(self, move: Move) -> None:
        self._move(move.apply(self._setting))

    def _move(self, setting: Setting) -> None:
        self._task.move(self._work, setting)
        self._renew_reply()
        self._pictures.setMinimumHeight(self._pictures.height())  # so that the controls do not jump back
        self._redraw()
        self._tell(self._described())
        self._context.changed(None, [self._controls if self._pictures.isHidden() else self._pictures])

    def _tell(self, text: str) -> None:
        """A screen reader says the new description of the control that has the focus."""
        for control in self._controls.findChildren(QAbstractButton):
            control.setAccessibleDescription(text if control.hasFocus() else "")
