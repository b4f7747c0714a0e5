"""The assignments, and who has done each."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tutor.app.assignment_file import SUFFIX
from tutor.app.outputs import save_output
from tutor.app.teacher import assignments, marks, marks_files
from tutor.app.teacher.marks_text import hardest_text, marking_text
from tutor.app.teacher.sheets import questions_of
from tutor.app.text.assignments import about_assignment, due_text
from tutor.app.text.topics import topic_text
from tutor.base.messages import Message
from tutor.exports.report import pdf_of
from tutor.model.assignment import Assignment
from tutor.questions.topics import TOPICS
from tutor.reports.marks import MarkSheet
from tutor.ui.shell.dialogue import Action, Dialogue
from tutor.ui.shell.files import save_file
from tutor.ui.shell.window import PageBuilder
from tutor.ui.style.look import Look
from tutor.ui.teacher.assignments.grid import marks_grid
from tutor.ui.teacher.assignments.marking_page import MarkingDraft, MarkingPage
from tutor.ui.teacher.assignments.new_page import open_form
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.teacher.projector.flow import Projection
from tutor.ui.widgets.arrangements import Grid
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.entry import Entry
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import aside, note
from tutor.ui.widgets.tile import Tile


def open_assignments(desk: Desk) -> None:
    desk.run(
        partial(assignments.assignments, desk.area),
        lambda found: desk.show(partial(AssignmentsPage, desk=desk, found=found)),
    )


def _open(desk: Desk, assignment: Assignment, notice: Message | None = None) -> None:
    def load() -> PageBuilder:
        problems = desk.area.refresh()
        sheet = marks.sheet_of(desk.area, assignment)
        return partial(AssignmentPage, desk=desk, sheet=sheet, notice=problems[0] if problems else notice)

    desk.run(load, desk.show)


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
    def __init__(self, look: Look, desk: Desk, sheet: MarkSheet, notice: Message | None) -> None:
        super().__init__(look, desk, "assignments")
        theme, say, assignment = look.theme, look.say, sheet.assignment
        self._sheet, self._assignment, self._back = sheet, assignment, partial(_open, desk, assignment)
        save = partial(
            save_file, desk.window, say("teacher.assign.save"), assignment.title, SUFFIX, self._save
        )
        scoring = partial(
            MarkingPage, desk=desk, sheet=sheet, draft=MarkingDraft.of(sheet.marking, say), back=self._back
        )
        buttons = [
            Button(theme, say("marks.save"), self._offer_files, name="marks", primary=True, icon="download"),
            Button(
                theme, say("marks.marking"), partial(desk.show, scoring), name="marking", icon="adjustments"
            ),
            Button(theme, say("teacher.assign.save"), save, name="save", quiet=True),
            Button(theme, say("teacher.assign.withdraw"), self._withdraw, name="withdraw", quiet=True),
        ]
        finished = sum(one.work.done >= assignment.count for one in sheet.papers)
        tally = say("teacher.assign.tally", finished=finished, total=len(sheet.papers))
        about = f"{about_assignment(assignment, say)}. {due_text(assignment, say)}. {tally}"
        grid = [
            marks_grid(look, sheet),
            note(theme, marking_text(sheet.marking, say)),
            note(theme, say("marks.legend")),
        ]
        results = Card(
            theme, grid if sheet.papers else [aside(theme, say("teacher.students.none"))], theme.space.tight
        )
        self.set_content(
            [self.introduction(assignment.title, about, buttons, notice), results, *self._hardest()]
        )

    def _hardest(self) -> list[QWidget]:
        theme, say, desk = self.look.theme, self.look.say, self.desk
        if (hardest := self._sheet.hardest) is None:
            return []
        example = hardest.example
        project = partial(
            desk.run,
            lambda: questions_of(desk.area, hardest.place[0])[hardest.place[1]],
            lambda question: Projection(desk, self._back).add(question, example.choice),
        )
        buttons = [
            Button(theme, say("marks.project"), project, name="project", tinted=True, icon="presentation")
        ]
        if example.topic in TOPICS:
            name = say("marks.follow_up_title", topic=topic_text(example.topic, say))
            follow_up = partial(
                open_form, desk, partial(_open, desk), name, self._assignment.class_name or "", example.topic
            )
            buttons.append(Button(theme, say("marks.follow_up"), follow_up, name="follow-up", quiet=True))
        row = Entry(theme, "bulb", theme.tone("numbers"), *hardest_text(hardest, say), buttons)
        return [Card(theme, [row], 0, (theme.space.pad, theme.space.gap))]

    def _offer_files(self) -> None:
        desk, sheet, say = self.desk, self._sheet, self.look.say
        makers: dict[str, Callable[[], bytes]] = {
            "csv": partial(marks_files.register_csv, sheet),
            "xlsx": partial(marks_files.workbook, sheet, say),
            "pdf": lambda: pdf_of(marks_files.corrected_papers(desk.area, sheet, say)),
        }

        def write(kind: str, path: Path) -> None:
            saved = Message("marks.saved", path=path)
            desk.run(
                lambda: save_output(path, makers[kind]()), lambda _: _open(desk, sheet.assignment, saved)
            )

        actions: list[Action] = [
            (
                f"marks.save.{kind}",
                partial(
                    save_file,
                    desk.window,
                    say("marks.save"),
                    sheet.assignment.title,
                    f".{kind}",
                    partial(write, kind),
                ),
            )
            for kind in makers
        ]
        desk.ask(Dialogue("marks.save", [Message("marks.save_about")], actions, cancel=self._back))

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
