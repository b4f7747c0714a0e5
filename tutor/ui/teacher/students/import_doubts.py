"""The rows of a class list that need the teacher's eye, and the form that corrects one."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.base.errors import TutorError
from tutor.rosters.corrections import Corrections, correction
from tutor.rosters.model import Entry
from tutor.ui.shell.dialogue import Action, Dialogue
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.students.name_fields import NameFields
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.text import Text, aside

MOST_ROWS = 20


class DoubtsCard(Card):
    """Rows that are settled go to the end, so that a long list can be worked through."""

    def __init__(
        self, look: Look, doubtful: Sequence[Entry], corrections: Corrections, edit: Callable[[Entry], None]
    ) -> None:
        theme, say = look.theme, look.say
        waiting = [entry for entry in doubtful if entry.position not in corrections]
        settled = {entry.position: entry for entry in doubtful}
        shown = [
            *waiting[:MOST_ROWS],
            *(settled[at] for at in list(corrections)[-MOST_ROWS:] if at in settled),
        ]
        about = say("teacher.check.count", count=len(waiting)) if waiting else say("teacher.check.none")
        self.heading = Text(theme, about, theme.bold(), focusable=True)
        parts: list[QWidget] = [self.heading]
        for entry in shown:
            now = corrections.get(entry.position, entry)
            if now is entry:
                text = " ".join(doubt.text(say) for doubt in entry.doubts)
            else:
                text = say("teacher.check.corrected" if now else "teacher.check.left_out", row=entry.row)
            label = say("teacher.check.correct", name=(now or entry).name)
            button = Button(
                theme, label, partial(edit, entry), name=f"correct-{entry.sheet or ''}-{entry.row}"
            )
            button.setAccessibleDescription(text)
            parts.append(Column([Text(theme, text), Wrap([button], 0)], theme.space.tight))
        if len(waiting) > MOST_ROWS:
            parts.append(aside(theme, say("teacher.check.more", count=len(waiting) - MOST_ROWS)))
        super().__init__(theme, parts, theme.space.gap, tint=theme.colours.lit)


def ask_for_correction(
    desk: Desk, entry: Entry, now: Entry, done: Callable[[Entry | None], None], cancel: Callable[[], None]
) -> None:
    """`entry` is the row as it was read, and `now` has any earlier correction."""
    form = NameFields(now.name, now.surname, now.class_name)

    def save() -> None:
        try:
            corrected = correction(entry, *form.typed())
        except TutorError as problem:
            form.draft.refuse(problem)
        else:
            done(corrected)

    actions: list[Action] = [("teacher.check.save", save), ("teacher.check.leave_out", partial(done, None))]
    desk.ask(Dialogue("teacher.check.title", entry.doubts, actions, form.fields, form.draft, cancel=cancel))
