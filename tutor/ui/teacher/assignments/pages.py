"""The assignments, and who has done each."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tutor.app.assignment_file import SUFFIX
from tutor.app.teacher import assignments
from tutor.app.text.assignments import about_assignment, due_text
from tutor.app.text.outcomes import assigned_work_text
from tutor.base.messages import Message
from tutor.model.assignment import Assignment
from tutor.store.records import AssignedWork, Student
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.files import save_file
from tutor.ui.style.look import Look
from tutor.ui.teacher.assignments.new_page import open_form
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.widgets.arrangements import Grid
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.lines import Lines
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import aside
from tutor.ui.widgets.tile import Tile


def open_assignments(desk: Desk) -> None:
    desk.run(
        partial(assignments.assignments, desk.area),
        lambda found: desk.show(partial(AssignmentsPage, desk=desk, found=found)),
    )


def _open(desk: Desk, assignment: Assignment, notice: Message | None = None) -> None:
    def load() -> tuple[list[tuple[Student, AssignedWork]], Message | None]:
        problems = desk.area.refresh()
        return assignments.who_has_done(desk.area, assignment), problems[0] if problems else notice

    desk.run(
        load,
        lambda found: desk.show(
            partial(AssignmentPage, desk=desk, assignment=assignment, standings=found[0], notice=found[1])
        ),
    )


class AssignmentsPage(TeacherPage):
    def __init__(self, look: Look, desk: Desk, found: Sequence[Assignment]) -> None:
        super().__init__(look, desk, "assignments")
        theme, say = look.theme, look.say
        new = Button(
            theme,
            say("teacher.assign.new"),
            partial(open_form, desk, partial(_open, desk)),
            name="new",
            primary=True,
        )
        tiles = (
            Tile(
                theme,
                one.title,
                partial(_open, desk, one),
                subtitle=one.class_name or say("teacher.assign.everyone"),
                caption=due_text(one, say),
            )
            for one in found
        )
        introduction = self.introduction(
            say("teacher.section.assignments"), say("teacher.assign.about"), [new]
        )
        self.set_content([introduction, Grid(tiles, theme.space.gap, theme.width.tile, 4)])


class AssignmentPage(TeacherPage):
    def __init__(
        self,
        look: Look,
        desk: Desk,
        assignment: Assignment,
        standings: Sequence[tuple[Student, AssignedWork]],
        notice: Message | None,
    ) -> None:
        super().__init__(look, desk, "assignments")
        self._assignment, theme, say = assignment, look.theme, look.say
        save = partial(
            save_file, desk.window, say("teacher.assign.save"), assignment.title, SUFFIX, self._save
        )
        buttons = [
            Button(theme, say("teacher.assign.save"), save, name="save"),
            Button(theme, say("teacher.assign.withdraw"), self._withdraw, name="withdraw"),
        ]
        lines: list[tuple[str, bool | None]] = []
        for student, one in sorted(standings, key=lambda one: min(one[1].done, assignment.count)):
            finished = one.done >= assignment.count
            state = (
                "teacher.assign.finished"
                if finished
                else "teacher.assign.begun"
                if one.done
                else "teacher.assign.not_begun"
            )
            class_name = not assignment.class_name and student.class_name
            name = f"{student.register_name} ({class_name})" if class_name else student.register_name
            text = f"{name} · {say(state, done=one.done, total=assignment.count)}"
            lines.append((f"{text} {assigned_work_text(one, say)}".strip(), finished or None))
        tally = say("teacher.assign.tally", finished=sum(bool(good) for _, good in lines), total=len(lines))
        about = f"{about_assignment(assignment, say)}. {due_text(assignment, say)}. {tally}"
        listing = Lines(look, lines) if lines else aside(theme, say("teacher.students.none"))
        self.set_content(
            [self.introduction(assignment.title, about, buttons, notice), Card(theme, [listing], 0)]
        )

    def _save(self, path: Path) -> None:
        desk, assignment = self.desk, self._assignment
        desk.run(
            partial(assignments.save_as_file, assignment, path),
            lambda _: _open(desk, assignment, Message("teacher.assign.saved", path=path)),
        )

    def _withdraw(self) -> None:
        desk, assignment = self.desk, self._assignment
        withdraw = partial(
            desk.run, partial(assignments.withdraw, desk.area, assignment), lambda _: open_assignments(desk)
        )
        warning = Message("teacher.assign.withdraw_warning", title=assignment.title)
        desk.ask(
            Dialogue(
                "teacher.assign.withdraw",
                [warning],
                [("teacher.assign.withdraw_yes", withdraw)],
                cancel=partial(_open, desk, assignment),
            )
        )
