"""The rows of a class list, to be corrected where they stand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.app.teacher.roster import Change
from tutor.base.errors import TutorError
from tutor.rosters.corrections import correction
from tutor.rosters.model import Entry
from tutor.ui.style.look import Look
from tutor.ui.teacher.students.name_fields import NameFields
from tutor.ui.widgets.arrangements import Arrangement, Places, height_at
from tutor.ui.widgets.button import ENTER_KEYS
from tutor.ui.widgets.fields import Field, text_field
from tutor.ui.widgets.panels import Column, reveal
from tutor.ui.widgets.text import Text, labelled, note
from tutor.ui.widgets.tick_box import TickBox

_SHARES = (6, 6, 3, 4, 5)  # first name, surname, class, the tick, the effect
_ACROSS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


@dataclass
class RowDraft:
    """What has been typed over one row. It outlives the page."""

    entry: Entry  # as it was read
    left_out: bool = False

    def __post_init__(self) -> None:
        self.form = NameFields(self.entry.name, self.entry.surname, self.entry.class_name)
        self._as_read = dict(self.form.draft.typed)

    @property
    def touched(self) -> bool:
        return self.left_out or self.form.draft.typed != self._as_read

    def outcome(self) -> Entry | TutorError | None:
        if self.left_out:
            return None
        try:
            return correction(self.entry, *self.form.typed()) if self.touched else self.entry
        except TutorError as fault:
            return fault


class _Cells(Arrangement):
    def places(self, widgets: Sequence[QWidget], width: int) -> Places:
        unit, left = (width + self._gap) // sum(_SHARES), 0
        wides = [share * unit - self._gap for share in _SHARES]
        highs = [height_at(widget, wide) for widget, wide in zip(widgets, wides, strict=False)]
        for widget, wide, high in zip(widgets, wides, highs, strict=False):
            yield widget, QRect(left, (max(highs) - high) // 2, wide, high)
            left += wide + self._gap


class Row(Column):
    def __init__(self, look: Look, draft: RowDraft, edited: Callable[[], None]) -> None:
        self._look, self.draft, self._edited = look, draft, edited
        theme, say, entry = look.theme, look.say, draft.entry
        where, self.edits = f"{entry.sheet or ''}-{entry.row}", []
        for one in NameFields.fields:
            label = say("teacher.check.cell", column=say(one.label), name=entry.name)
            self.edits.append(edit := text_field(look, Field(one.name, label), draft.form.draft))
            edit.setObjectName(f"{one.name}-{where}")
            edit.setCursorPosition(0)
            edit.textEdited.connect(edited)
        self._tick = TickBox(
            theme, say("teacher.check.take"), say("teacher.check.take_whom", name=entry.name)
        )
        self._tick.setObjectName(f"take-{where}")
        self._tick.setChecked(not draft.left_out)
        self._tick.toggled.connect(self._take)
        self._effect = note(theme, "")
        self._remark = Text(theme, "", theme.font(theme.text.small), fill=theme.colours.lit)
        cells: list[QWidget] = [*self.edits, self._tick, self._effect]
        if look.stacked:
            labels = (say(one.label) for one in NameFields.fields)
            cells[:3] = [labelled(theme, label, edit) for label, edit in zip(labels, self.edits, strict=True)]
        else:
            cells = [_Cells(cells, theme.space.tight)]
        super().__init__([*cells, self._remark], theme.space.hair)

    def show_effect(self, change: Change | None) -> None:
        say, outcome = self._look.say, self.draft.outcome()
        remarks = [outcome] if isinstance(outcome, TutorError) else change.doubts if change else ()
        left_out = say("teacher.check.left_out") if self.draft.left_out else ""
        self._effect.setText(change.effect_text(say) if change else left_out)
        self._remark.setText(" ".join(one.text(say) for one in remarks))
        self._remark.setVisible(bool(remarks))
        for control in (self.edits[0], self._tick):
            control.setAccessibleDescription(self._remark.text() or self._effect.text())

    def _take(self, on: bool) -> None:
        self.draft.left_out = not on
        self._edited()


class Rows(Column):
    """As in a spreadsheet: Enter goes to the next cell, and the arrows up and down."""

    def __init__(self, look: Look, drafts: Sequence[RowDraft], edited: Callable[[], None]) -> None:
        theme, self.rows = look.theme, [Row(look, one, edited) for one in drafts]
        labels = (Text(theme, look.say(one.label), theme.bold()) for one in NameFields.fields)
        head = [] if look.stacked else [_Cells(labels, theme.space.tight)]
        super().__init__([*head, *self.rows], 2 * theme.space.pad if look.stacked else theme.space.tight)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cells = [edit for row in self.rows for edit in row.edits]
        here = next((at for at, one in enumerate(cells) if one.hasFocus()), None)
        step = 1 if event.key() in ENTER_KEYS else len(NameFields.fields) * _ACROSS.get(event.key(), 0)
        if here is None or not step:
            event.ignore()
        elif 0 <= here + step < len(cells):
            cells[here + step].setFocus(Qt.FocusReason.TabFocusReason)
            reveal(cells[here + step])
