"""One student, typed in."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.app.teacher import roster
from tutor.base.messages import Message
from tutor.store.records import Student
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.students.name_fields import NameFields


def open_adding(desk: Desk, others: Sequence[Student], back: Callable[[Message | None], None]) -> None:
    classes = {one.class_name for one in others if not one.archived}
    form = NameFields("", "", classes.pop() if len(classes) == 1 else None)
    done = Message("teacher.add.done_card" if desk.area.held else "teacher.add.done")

    def add() -> None:
        job = partial(roster.add_student, desk.area, *form.typed())
        desk.tasks.attempt(job, lambda _: back(done), form.draft.refuse)

    actions, cancel = [("teacher.edit.list", add)], partial(back, None)
    desk.ask(Dialogue("teacher.add.title", [], actions, form.fields, form.draft, cancel=cancel))
