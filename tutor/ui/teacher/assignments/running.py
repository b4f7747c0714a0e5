"""What a teacher does to a test, from its start code to its corrections."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tutor.app.teacher import class_tests, marks
from tutor.base.messages import Message
from tutor.model.class_tests import ClassTest
from tutor.reports.entrants import Entrant, Sat
from tutor.reports.marks import MarkSheet
from tutor.store.records import Student
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.window import PageBuilder
from tutor.ui.teacher.assignments.entrant_pages import EntrantActions, EntrantPage, EntrantsPage, EntrantState
from tutor.ui.teacher.desk import Desk


@dataclass(frozen=True)
class Running:
    desk: Desk
    test: ClassTest
    back: Callable[..., None]  # to its sheet, perhaps with a notice

    def show_code(self) -> None:
        """By itself, so that it can be projected."""
        assert self.test.start
        lines = [Message("running.code_about", title=self.test.assignment.title)]
        self.desk.ask(
            Dialogue("tests.start_code", lines, [("ui.back", self.back)], prominent=self.test.start.code)
        )

    def close(self) -> None:
        area = self.desk.area

        def warnings() -> list[Message]:
            problems = area.refresh()
            writing = sum(one.state == "begun" and not one.seat.closed for one in self._sheet().entrants)
            still = [Message("running.still_writing", count=writing)] if writing else []
            return [*problems[:1], *still, Message("running.close_about")]

        def close() -> None:
            area.refresh()
            class_tests.close(area, self.test)

        self.desk.run(warnings, partial(self._confirm, "running.close", close))

    def release(self) -> None:
        release = partial(class_tests.release, self.desk.area, self.test)
        self._confirm("running.release", release, [Message("running.release_about")])

    def show_students(self) -> None:
        def show(sheet: MarkSheet) -> None:
            self.desk.show(partial(EntrantsPage, desk=self.desk, sheet=sheet, choose=choose, back=self.back))

        def choose(entrant: Entrant) -> None:
            self._show_student(entrant.student)

        self.desk.run(self._sheet, show)

    def _show_student(
        self, student: Student, first: Callable[[], None] | None = None, done: str = ""
    ) -> None:
        """`first` is done on the worker thread, and `done` is the key that then says so."""
        area, test, again = self.desk.area, self.test, partial(self._show_student, student)

        def give_time(minutes: int) -> None:
            again(partial(class_tests.give_extra_time, area, test, student, minutes), "running.time_given")

        def choose(sat: Sat) -> None:
            again(partial(class_tests.choose, area, test, student, sat), "running.chosen")

        def reopen() -> None:
            sure = partial(again, partial(class_tests.reopen, area, test, student), "running.reopened")
            lines = [Message("running.reopen_about", name=student.name)]
            self.desk.ask(Dialogue("running.again", lines, [("running.reopen_yes", sure)], cancel=again))

        def load() -> PageBuilder:
            if first:
                first()
            entrant = class_tests.entrant_of(area, test, student)
            state = EntrantState(
                self._sheet(), entrant, entrant.seat.extra_minutes, Message(done) if done else None
            )
            actions = EntrantActions(give_time, reopen, choose, self.back)
            return partial(EntrantPage, desk=self.desk, state=state, actions=actions)

        self.desk.run(load, self.desk.show)

    def _sheet(self) -> MarkSheet:
        return marks.sheet_of(self.desk.area, self.test.assignment)

    def _confirm(self, key: str, job: Callable[[], None], lines: list[Message]) -> None:
        sure = partial(self.desk.run, job, lambda _: self.back(Message(f"{key}_done")))
        self.desk.ask(Dialogue(key, lines, [(f"{key}_yes", sure)], cancel=self.back))
