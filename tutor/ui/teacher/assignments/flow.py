"""What a teacher does with work that has been set."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tutor.app.assignment_file import SUFFIX
from tutor.app.dates import read_exam_date, read_period
from tutor.app.outputs import save_output
from tutor.app.teacher import assignments, class_tests, marks, marks_files, marks_text
from tutor.app.teacher.sheets import questions_of
from tutor.app.text.topics import topic_text
from tutor.base.errors import TutorError
from tutor.base.local_time import local, local_day
from tutor.base.messages import Message
from tutor.exports.report import pdf_of
from tutor.model.assignment import Assignment
from tutor.model.question import Question
from tutor.questions.topics import TOPICS
from tutor.reports.marks import MarkSheet
from tutor.ui.shell.dialogue import Action, Dialogue
from tutor.ui.shell.files import save_file
from tutor.ui.shell.window import PageBuilder
from tutor.ui.teacher.assignments.list_page import AssignmentsPage
from tutor.ui.teacher.assignments.marking_page import MarkingDraft, MarkingPage
from tutor.ui.teacher.assignments.new_page import DUE_FIELD, PERIOD_FIELDS
from tutor.ui.teacher.assignments.questions_page import QuestionsPage, Shown
from tutor.ui.teacher.assignments.running import Running
from tutor.ui.teacher.assignments.setting import about_questions, open_copy, open_form
from tutor.ui.teacher.assignments.sheet_page import Actions, SheetPage, SheetState
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.projector.flow import Projection
from tutor.ui.widgets.fields import Draft


def open_assignments(desk: Desk) -> None:
    def load() -> PageBuilder:
        return partial(
            AssignmentsPage,
            desk=desk,
            tests=class_tests.class_tests(desk.area),
            reopened=class_tests.reopened(desk.area),
            assignments=assignments.assignments(desk.area),
            open_one=partial(_open, desk),
            new=partial(open_form, desk, partial(_open, desk)),
        )

    desk.run(load, desk.show)


def _open(desk: Desk, assignment: Assignment, notice: Message | None = None) -> None:
    def load() -> PageBuilder:
        problems = desk.area.refresh()
        work = _Work(desk, marks.sheet_of(desk.area, assignment))
        state = SheetState(work.sheet, notice, work.main(), work.hardest(), work.rare())
        if work.sheet.stage == "under_way" and desk.area.sharing.problems:
            state.trouble = desk.area.sharing.problems[0]
        elif problems:
            state.notice = problems[0]
        return partial(SheetPage, desk=desk, state=state)

    desk.run(load, desk.show)


@dataclass(frozen=True)
class _Work:
    desk: Desk
    sheet: MarkSheet

    def main(self) -> Actions:
        usual = {"marks.save": self._offer_files, "marks.marking": self._change_marking}
        if (test := self.sheet.test) is None:
            return usual
        running = Running(self.desk, test, self._back)
        students = {"running.students": running.show_students}
        if self.sheet.stage == "under_way":
            code = {"running.code": running.show_code} if test.start and not test.closed else {}
            return {**code, "running.close": running.close, **students}
        release = {"running.release": running.release} if self.sheet.stage == "closed" else {}
        return {**release, **usual, **students}

    def hardest(self) -> Actions:
        if self.sheet.stage == "under_way" or (hardest := self.sheet.hardest) is None:
            return {}
        desk, example, (paper, position) = self.desk, hardest.example, hardest.place

        def project() -> None:
            desk.run(
                lambda: questions_of(desk.area, paper)[position],
                lambda question: Projection(desk, self._back).add(question, example.choice),
            )

        def follow_up() -> None:
            name = desk.say("marks.follow_up_title", topic=topic_text(example.topic, desk.say))
            class_name = self.sheet.assignment.class_name or ""
            open_form(desk, partial(_open, desk), title=name, class_name=class_name, topics={example.topic})

        return {
            "marks.project": project,
            **({"marks.follow_up": follow_up} if example.topic in TOPICS else {}),
        }

    def rare(self) -> Actions:
        desk, test = self.desk, self.sheet.test
        has_a_date = test is None or (test.period and not test.closed)
        return {
            "setting.preview": self._show_questions,
            **({"setting.move": self._move} if has_a_date else {}),
            "setting.copy": partial(open_copy, desk, partial(_open, desk), self.sheet),
            **({} if test else {"teacher.assign.save": self._save_as_file}),
            "running.withdraw" if test else "teacher.assign.withdraw": self._withdraw,
        }

    def _back(self, notice: Message | None = None) -> None:
        _open(self.desk, self.sheet.assignment, notice)

    def _change_marking(self) -> None:
        draft = MarkingDraft.of(self.sheet.marking, self.desk.say)
        self.desk.show(partial(MarkingPage, desk=self.desk, sheet=self.sheet, draft=draft, back=self._back))

    def _show_questions(self) -> None:
        desk, work, test, lang = self.desk, self.sheet.assignment, self.sheet.test, self.desk.say.lang

        def load() -> list[Question]:
            if test:
                return class_tests.questions_of_test(desk.area, test)
            return assignments.questions_in(desk.area, work, lang)

        def show(questions: list[Question]) -> None:
            about = about_questions(is_test=test is not None, same_for_all=work.same_for_all)
            desk.show(
                partial(QuestionsPage, desk=desk, shown=Shown(work.title, about, questions, self._back))
            )

        desk.run(load, show)

    def _move(self) -> None:
        area, work, test = self.desk.area, self.sheet.assignment, self.sheet.test
        draft = Draft({"due": f"{work.due:%d/%m/%Y}"} if work.due else {})
        if test and test.period:
            opens, closes = local(test.period.opens), local(test.period.closes)
            until = f"{closes:%H:%M}" if closes.date() == opens.date() else ""
            draft = Draft({"day": f"{opens:%d/%m/%Y}", "opens": f"{opens:%H:%M}", "closes": until})

        def move() -> Assignment:
            if test is None:
                due = read_exam_date(draft["due"], local_day(area.clock())) if draft["due"].strip() else None
                return assignments.move(area, work, due)
            if (period := read_period(draft["day"], draft["opens"], draft["closes"], area.clock())) is None:
                raise TutorError("setting.day_needed")
            class_tests.move(area, test, period)
            return work

        moved = partial(_open, self.desk, notice=Message("setting.moved"))
        save = partial(self.desk.tasks.attempt, move, moved, draft.refuse)
        fields = PERIOD_FIELDS if test else [DUE_FIELD]
        self.desk.ask(
            Dialogue("setting.move", [], [("teacher.edit.save", save)], fields, draft, cancel=self._back)
        )

    def _offer_files(self) -> None:
        desk, sheet, say = self.desk, self.sheet, self.desk.say
        makers: dict[str, Callable[[], bytes]] = {
            "csv": partial(marks_files.register_csv, sheet),
            "xlsx": partial(marks_files.workbook, sheet, say),
            "pdf": lambda: pdf_of(marks_files.corrected_papers(desk.area, sheet, say)),
        }

        def write(kind: str, path: Path) -> None:
            saved = Message("marks.saved", path=path)
            desk.run(lambda: save_output(path, makers[kind]()), lambda _: self._back(saved))

        choose = partial(save_file, desk.window, say("marks.save"), sheet.assignment.title)
        actions: list[Action] = [
            (f"marks.save.{kind}", partial(choose, f".{kind}", partial(write, kind))) for kind in makers
        ]
        lines = [Message("marks.save_about"), *marks_text.register_warnings(sheet)]
        desk.ask(Dialogue("marks.save", lines, actions, cancel=self._back))

    def _save_as_file(self) -> None:
        desk, work = self.desk, self.sheet.assignment

        def write(path: Path) -> None:
            saved = Message("teacher.assign.saved", path=path)
            desk.run(partial(assignments.save_as_file, work, path), lambda _: self._back(saved))

        save_file(desk.window, desk.say("teacher.assign.save"), work.title, SUFFIX, write)

    def _withdraw(self) -> None:
        desk, work, test = self.desk, self.sheet.assignment, self.sheet.test
        key = "running.withdraw" if test else "teacher.assign.withdraw"

        def withdraw() -> None:
            if test:
                class_tests.withdraw_test(desk.area, test)
            else:
                assignments.withdraw(desk.area, work)

        sure = partial(desk.run, withdraw, lambda _: open_assignments(desk))
        warning = Message(f"{key}_warning", title=work.title)
        desk.ask(Dialogue(key, [warning], [("teacher.assign.withdraw_yes", sure)], cancel=self._back))
