"""Leads from a student to their past questions and back."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from tutor.app.teacher import results
from tutor.app.teacher.results import PastQuestion
from tutor.app.teacher.results_document import student_document
from tutor.exports.report import pdf_of
from tutor.model.exam import Result
from tutor.reports.classroom.class_report import StudentRow
from tutor.reports.classroom.scope import Period
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.results.exporting import export
from tutor.ui.teacher.results.replay_page import ReplayPage, ReplayState
from tutor.ui.teacher.results.student_page import (
    QUESTIONS_TO_A_PAGE,
    StudentActions,
    StudentPage,
    StudentState,
)


class StudentFlow:
    _state: StudentState

    def __init__(self, desk: Desk, today: date, back: Callable[[], None]) -> None:
        self._desk, self._today, self._back = desk, today, back

    def open(self, row: StudentRow, period: Period) -> None:
        def load() -> StudentState:
            report = results.of_student(self._desk.area, row, period)
            return StudentState(report, self._load(report.showings[:QUESTIONS_TO_A_PAGE]))

        def loaded(state: StudentState) -> None:
            self._state = state
            self._show()

        self._desk.run(load, loaded)

    def _load(self, showing_ids: Sequence[str]) -> list[PastQuestion]:
        return results.past_questions(self._desk.area, showing_ids)

    def _show(self) -> None:
        actions = StudentActions(self._list, self._replay, self._open_exam, self._export, self._back)
        self._desk.show(partial(StudentPage, desk=self._desk, state=self._state, actions=actions))

    def _ids(self, only_missed: bool) -> Sequence[str]:
        return self._state.report.missed if only_missed else self._state.report.showings

    def _list(self, only_missed: bool, start: int) -> None:
        def loaded(past: list[PastQuestion]) -> None:
            self._state.past, self._state.only_missed, self._state.start = past, only_missed, start
            self._desk.window.redraw()

        self._desk.run(
            partial(self._load, self._ids(only_missed)[start : start + QUESTIONS_TO_A_PAGE]), loaded
        )

    def _replay(self, position: int) -> None:
        state = self._state
        self._open_replay(lambda: state.past, position, state.start, len(self._ids(state.only_missed)))

    def _open_exam(self, result: Result) -> None:
        ids = [item.showing_id for item in result.items]
        self._open_replay(partial(self._load, ids), 0, 0, len(ids))

    def _open_replay(
        self, find: Callable[[], Sequence[PastQuestion]], position: int, before: int, total: int
    ) -> None:
        name = self._state.report.row.student.name

        def load() -> ReplayState:
            past = find()
            replays = [one.replay for one in past]
            return ReplayState(replays, position, name=name, past=past, before=before, total=total)

        def show(state: ReplayState) -> None:
            self._desk.show(partial(ReplayPage, state=state, back=self._show, turned=partial(show, state)))

        self._desk.run(load, show)

    def _export(self) -> None:
        report, say = self._state.report, self._desk.window.page.look.say

        def make() -> bytes:
            return pdf_of(student_document(report, self._today, say))

        name = f"{report.row.student.register_name} {self._today}"
        export(self._desk, self._state, name, ".pdf", make, self._show)
