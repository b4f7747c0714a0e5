"""One student in a test: their extra time, a second chance, and which of their sittings counts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.teacher.marks_text import entrant_text, name_text, sitting_text
from tutor.base.messages import Message
from tutor.model.class_tests import EXTRA_MINUTES
from tutor.reports.entrants import Entrant, Sat
from tutor.reports.marks import MarkSheet
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.entry import Entry, listing
from tutor.ui.widgets.number_field import NumberField
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import aside, heading, note
from tutor.ui.widgets.tile import Tile


class EntrantsPage(TeacherPage):
    def __init__(
        self,
        look: Look,
        desk: Desk,
        sheet: MarkSheet,
        choose: Callable[[Entrant], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(look, desk, "assignments")
        theme, say, count = look.theme, look.say, sheet.assignment.count
        tiles = (
            Tile(
                theme,
                name_text(one.student, sheet),
                partial(choose, one),
                caption=entrant_text(one, count, say),
            )
            for one in sheet.entrants
        )
        leave = Button(theme, say("ui.back"), back, name="back", mark=Mark.BACK)
        top = self.introduction(sheet.assignment.title, say("running.students_about"), [leave])
        self.set_content([top, Grid(tiles, theme.space.gap, theme.width.tile, 4)])


@dataclass
class EntrantState:
    sheet: MarkSheet
    entrant: Entrant
    extra_minutes: int  # as typed
    notice: Message | None


@dataclass(frozen=True)
class EntrantActions:
    give_time: Callable[[int], None]
    reopen: Callable[[], None]
    choose: Callable[[Sat], None]
    back: Callable[[], None]


class EntrantPage(TeacherPage):
    def __init__(self, look: Look, desk: Desk, state: EntrantState, actions: EntrantActions) -> None:
        super().__init__(look, desk, "assignments")
        self._state, self._actions = state, actions
        theme, say, entrant, test = look.theme, look.say, state.entrant, state.sheet.test
        back = partial(desk.window.leave, actions.back)
        leave = Button(theme, say("ui.back"), back, name="back", mark=Mark.BACK)
        about = entrant_text(entrant, state.sheet.assignment.count, say)
        parts = [self.introduction(entrant.student.register_name, about, [leave], state.notice)]
        if test and (test.minutes or test.period) and not entrant.seat.closed:
            parts.append(self._extra_time())
        if len(entrant.to_choose_from) > 1 or entrant.is_late:
            parts.append(self._sittings())
        reopen = Button(theme, say("running.reopen"), actions.reopen, name="reopen")
        again = [
            heading(theme, say("running.again")),
            aside(theme, say("running.again_about")),
            Wrap([reopen], 0),
        ]
        self.set_content([*parts, Card(theme, again, theme.space.gap)])

    def has_unsaved(self) -> bool:
        return self._state.extra_minutes != self._state.entrant.seat.extra_minutes

    def _extra_time(self) -> QWidget:
        theme, say, state = self.look.theme, self.look.say, self._state
        label, changed = say("setting.extra_minutes"), partial(setattr, state, "extra_minutes")
        minutes = NumberField(self.look, "extra", label, state.extra_minutes, EXTRA_MINUTES, changed)

        def give() -> None:
            minutes.commit()
            self._actions.give_time(minutes.value)

        minutes.field.returnPressed.connect(give)
        save = Button(theme, say("teacher.edit.save"), give, name="give", primary=True)
        return Card(theme, [heading(theme, label), minutes, Wrap([save], 0)], theme.space.gap)

    def _sittings(self) -> QWidget:
        theme, say, entrant = self.look.theme, self.look.say, self._state.entrant
        rows: list[QWidget] = []
        for number, sat in enumerate(entrant.to_choose_from, 1):
            trailing: list[QWidget] = []
            if sat == entrant.counted:
                trailing = [note(theme, say("running.counts"))]
            elif entrant.seat.closed:
                choose = partial(self._actions.choose, sat)
                trailing = [Button(theme, say("running.count_it"), choose, name=f"sitting-{number}")]
            name = say("running.sitting", number=number)
            rows.append(Entry(theme, "list-check", theme.tone(), name, sitting_text(sat, say), trailing))
        later = [] if entrant.seat.closed else [note(theme, say("running.choose_later"))]
        return listing(theme, say("running.sittings"), [*rows, *later])
