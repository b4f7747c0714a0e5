"""Leads from the class to its details and back. Every query and export runs on the worker thread."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.app.classes.sharing import Sharing
from tutor.app.teacher import results
from tutor.app.teacher.results import Example
from tutor.app.teacher.results_csv import class_csv
from tutor.app.teacher.results_document import class_document
from tutor.app.teacher.results_text import class_text
from tutor.base.local_time import local_day
from tutor.base.messages import Messages
from tutor.exports.report import pdf_of
from tutor.reports.classroom.class_report import ClassReport, StudentRow
from tutor.reports.classroom.hardest import HardTemplate
from tutor.reports.classroom.scope import Period, Scope
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.projector.flow import Projection
from tutor.ui.teacher.results.class_page import ClassActions, ClassPage, ClassState
from tutor.ui.teacher.results.exporting import export
from tutor.ui.teacher.results.filters import USUAL_DAYS
from tutor.ui.teacher.results.needs_page import NeedsPage, NeedsState
from tutor.ui.teacher.results.student_flow import StudentFlow
from tutor.ui.teacher.results.teach_page import TeachActions, TeachPage, TeachState

Step = Callable[[], None]


def open_results(desk: Desk) -> None:
    _ClassFlow(desk).open()


class _ClassFlow:
    _state: ClassState

    def __init__(self, desk: Desk) -> None:
        self._desk, self._area = desk, desk.area
        self._fetching: Sharing | None = None
        self._read: tuple[int, int] | None = None  # how many students so far, and of how many

    @property
    def _say(self) -> Messages:
        return self._desk.window.page.look.say

    def open(self) -> None:
        def load() -> ClassState:
            self._fetching = self._area.sharing
            problems = self._area.refresh()
            self._fetching = None
            lately = Period.of_days(USUAL_DAYS, local_day(self._area.clock()))
            report = results.of_class(self._area, Scope(None, lately), self._count)
            if not report.figures.showings:  # after the holidays, older results are better than none
                report = results.of_class(self._area, Scope(), self._count)
            return ClassState(report, problems)

        def loaded(state: ClassState) -> None:
            self._state = state
            self._show_class()

        self._desk.run(load, loaded, self._progress)

    def _count(self, done: int, total: int) -> None:
        self._read = (done, total)

    def _progress(self) -> str:
        if sharing := self._fetching:
            return self._say("results.fetching", count=sharing.fetched)
        done, total = self._read or (0, 0)
        return self._say("results.reading", done=done, total=total) if total else self._say("ui.working")

    def _show_class(self) -> None:
        actions = ClassActions(
            self._choose,
            partial(self._open_student, self._show_class),
            lambda: self._show_needs(NeedsState(self._state.report)),
            self._open_teaching,
            partial(self._open_mistake, self._show_class),
            self._export_csv,
            self._export_pdf,
        )
        self._desk.show(partial(ClassPage, desk=self._desk, state=self._state, actions=actions))

    def _choose(self, scope: Scope) -> None:
        def loaded(report: ClassReport) -> None:
            self._state.report, self._state.start, self._state.saved = report, 0, None
            self._desk.window.redraw()

        self._desk.run(lambda: results.of_class(self._area, scope, self._count), loaded, self._progress)

    def _open_student(self, back: Step, row: StudentRow) -> None:
        StudentFlow(self._desk, self._state.report.today, back).open(row, self._state.report.scope.period)

    def _show_needs(self, state: NeedsState) -> None:
        open_student = partial(self._open_student, partial(self._show_needs, state))
        self._desk.show(
            partial(NeedsPage, desk=self._desk, state=state, open_student=open_student, back=self._show_class)
        )

    def _open_teaching(self) -> None:
        report, lang = self._state.report, self._say.lang

        def load() -> Sequence[tuple[HardTemplate, Example]]:
            hardest = results.hardest(self._area, report, self._count)
            return [(one, results.example_of_template(self._area, report, one, lang)) for one in hardest]

        self._desk.run(load, lambda hardest: self._show_teaching(TeachState(report, hardest)), self._progress)

    def _show_teaching(self, state: TeachState) -> None:
        again = partial(self._show_teaching, state)
        actions = TeachActions(
            partial(self._open_mistake, again),
            lambda example: self._open_example(again, lambda: example),
            self._show_class,
        )
        self._desk.show(partial(TeachPage, desk=self._desk, state=state, actions=actions))

    def _open_mistake(self, back: Step, mistake: str) -> None:
        report, lang = self._state.report, self._say.lang
        self._open_example(back, lambda: results.example_of_mistake(self._area, report, mistake, lang))

    def _open_example(self, back: Step, find: Callable[[], Example]) -> None:
        self._desk.run(find, lambda found: Projection(self._desk, back).add(found.question, found.choice))

    def _export_csv(self) -> None:
        report, say = self._state.report, self._say
        self._export(".csv", lambda: class_csv(report, say))

    def _export_pdf(self) -> None:
        report, say = self._state.report, self._say
        self._export(".pdf", lambda: pdf_of(class_document(report, results.hardest(self._area, report), say)))

    def _export(self, suffix: str, make: Callable[[], bytes]) -> None:
        report = self._state.report
        name = f"{class_text(report.scope.class_name, self._say)} {report.today}"
        export(self._desk, self._state, name, suffix, make, self._show_class)
