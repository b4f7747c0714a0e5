"""The class at a glance."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.teacher import results_text as words
from tutor.app.text.games import named_games
from tutor.base.errors import TutorError
from tutor.reports.classroom.class_report import ClassReport, StudentRow
from tutor.reports.classroom.needs import IDLE_DAYS
from tutor.reports.classroom.scope import Period, Scope
from tutor.ui.results.games import game_results
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.results.base import PageState, ResultsPage
from tutor.ui.teacher.results.columns import Columns, Order
from tutor.ui.teacher.results.filters import DatesDraft, Filters
from tutor.ui.teacher.results.mistake_line import MistakeLine
from tutor.ui.teacher.results.table_frame import TableFrame
from tutor.ui.teacher.results.table_head import TableHead
from tutor.ui.teacher.results.table_model import ClassModel
from tutor.ui.teacher.results.table_view import ClassTable
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.pager import pager
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import Text, aside, heading, note

ROWS_TO_A_PAGE = 35  # any real class fits on one
_MOST_NAMES = 5
_MOST_MISTAKES = 2


@dataclass
class ClassState(PageState):
    report: ClassReport
    problems: Sequence[TutorError] = ()  # in fetching the class's work
    order: Order = field(default_factory=Order)
    start: int = 0
    row: int = 0  # of the table, to come back to
    first_column: int = 0  # of those in view
    dates: DatesDraft = field(default_factory=DatesDraft)


@dataclass(frozen=True)
class ClassActions:
    choose: Callable[[Scope], None]
    open_student: Callable[[StudentRow], None]
    open_needs: Callable[[], None]
    open_teaching: Callable[[], None]
    open_example: Callable[[str], None]
    export_csv: Callable[[], None]
    export_pdf: Callable[[], None]


class ClassPage(ResultsPage):
    def __init__(self, look: Look, desk: Desk, state: ClassState, actions: ClassActions) -> None:
        super().__init__(look, desk, state, None)
        self.state, self._actions = state, actions
        theme, say, report, scope = look.theme, look.say, state.report, state.report.scope
        about = f"{words.class_text(scope.class_name, say)} · {words.period_text(scope.period, say)}"
        parts = [self.introduction(say("teacher.section.results"), about, list(self._exports()))]
        if state.problems:
            away = [say("results.not_fetched")] if state.problems[0].key.startswith("sharing.") else []
            told = " ".join([*away, *(one.text(say) for one in state.problems)])
            parts.append(Text(theme, told, fill=theme.colours.lit, focusable=True))
        if report.classes:
            parts.append(Filters(look, report, state.dates, actions.choose))
        parts += self._results() if report.figures.showings or report.games else [self._invitation()]
        parts += game_results(look, named_games(report.games, say))
        if state.problems:
            self.first_focus = parts[1]
        self.set_content(parts)

    def _exports(self) -> Iterator[Button]:
        make, say, actions = partial(Button, self.look.theme), self.look.say, self._actions
        if self.state.report.classes:
            yield make(say("results.export_csv"), actions.export_csv, name="csv", tinted=True, icon="table")
            yield make(
                say("results.export_pdf"), actions.export_pdf, name="pdf", primary=True, icon="download"
            )

    def _invitation(self) -> QWidget:
        theme, say, report = self.look.theme, self.look.say, self.state.report
        reason = "students" if not report.rows else "answers" if report.scope.period == Period() else "days"
        advice = say(f"results.empty.{reason}")
        if reason == "answers":
            how = "in_a_class" if self.desk.area.held else "no_class"
            advice += " " + say(f"results.empty.{how}")
        self.first_focus = title = heading(theme, say("results.empty.title"), focusable=True)
        title.say_also(advice)
        return Card(theme, [title, aside(theme, advice)], theme.space.gap)

    def _results(self) -> list[QWidget]:
        theme = self.look.theme
        return [
            Grid([self._needs(), self._mistakes()], theme.space.gap, theme.width.column, 2),
            self._table(),
        ]

    def _table(self) -> QWidget:
        look, state, report = self.look, self.state, self.state.report
        theme, say, columns = look.theme, look.say, Columns(look, report, state.first_column)
        title = heading(theme, say("results.table"), focusable=True)
        title.say_also(words.legend(report, say))
        star = [note(theme, say("results.star"))] if report.figures.three_option_questions else []
        shown = state.order.of(report.rows)[state.start : state.start + ROWS_TO_A_PAGE]
        head = TableHead(columns, state.order, self._sort)
        table = ClassTable(ClassModel(columns, report, shown))
        table.go_to(state.row)
        table.chosen.connect(partial(self._open, shown))
        parts = [
            Wrap([title], theme.space.gap, star),
            *pager(look, "rows", state.start, ROWS_TO_A_PAGE, len(report.rows), self._turn),
            TableFrame(columns, head, table, partial(setattr, state, "first_column")),
            note(theme, words.legend(report, say)),
        ]
        return Card(theme, parts, theme.space.hair, (theme.space.gap, theme.space.gap))

    def _open(self, shown: Sequence[StudentRow], row: int) -> None:
        if row:  # the first holds the totals
            self.state.row = row
            self.remembering("students", partial(self._actions.open_student, shown[row - 1]))()

    def _needs(self) -> QWidget:
        theme, say, report = self.look.theme, self.look.say, self.state.report
        groups = (
            ([row for row in report.flagged if row.needs.below], say("results.group.below")),
            (
                [row for row in report.flagged if row.needs.weak_topics and not row.needs.below],
                say("results.group.topic"),
            ),
            ([row for row in report.flagged if row.needs.skipping], say("results.group.skipping")),
            ([row for row in report.idle if row.last_seen], say("results.group.idle", days=IDLE_DAYS)),
        )
        lines = [] if report.flagged else [aside(theme, say("results.nobody_flagged"))]
        for rows, reason in groups:
            lines += [Text(theme, self._names(rows)), note(theme, reason)] if rows else []
        if new := [row for row in report.idle if not row.last_seen]:
            lines.append(note(theme, say("results.not_begun", count=len(new), names=self._names(new))))
        self.first_focus = title = heading(theme, say("results.may_need_help"), focusable=True)
        title.say_also(spoken(*(line.text() for line in lines)))
        return self._summary(
            title, self.leading("needs", say("results.why"), self._actions.open_needs, quiet=True), lines
        )

    def _names(self, rows: Sequence[StudentRow]) -> str:
        names = ", ".join(words.name_text(row, self.state.report) for row in rows[:_MOST_NAMES])
        more = len(rows) - _MOST_NAMES
        return self.look.say("results.and_more", names=names, count=more) if more > 0 else names

    def _mistakes(self) -> QWidget:
        theme, say, report = self.look.theme, self.look.say, self.state.report
        lines: list[QWidget] = [
            MistakeLine(
                self.look,
                one,
                report.active,
                self.remembering(f"mistake-{one.id}", partial(self._actions.open_example, one.id)),
            )
            for one in report.mistakes[:_MOST_MISTAKES]
        ]
        side_by_side = Grid(lines, theme.space.tight, theme.width.side * 7 // 8, _MOST_MISTAKES)
        return self._summary(
            heading(theme, say("results.teach")),
            self.leading("teach", say("results.teach_more"), self._actions.open_teaching, quiet=True),
            [side_by_side if lines else aside(theme, say("results.no_mistakes"))],
        )

    def _summary(self, title: QWidget, more: QWidget, parts: Sequence[QWidget]) -> QWidget:
        space = self.look.theme.space
        top = Wrap([title], space.gap, [more])
        return Card(self.look.theme, [top, *parts], space.hair, (space.gap, space.tight))

    def _sort(self, column: str) -> None:
        self.state.order, self.state.start = self.state.order.after_pressing(column), 0
        self.desk.window.redraw()

    def _turn(self, start: int) -> None:
        self.state.start = start
        self.desk.window.redraw()
