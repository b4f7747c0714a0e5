"""Who may need help, with the figures behind each name and the rule."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.teacher import results_text as words
from tutor.reports.classroom.class_report import ClassReport, StudentRow
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.results.base import PageState, ResultsPage
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.pager import pager
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import Text, aside, heading, title
from tutor.ui.widgets.tile import Tile

_TO_A_PAGE = 12


@dataclass
class NeedsState(PageState):
    report: ClassReport
    starts: dict[str, int] = field(default_factory=dict)  # of the page shown of each list


class NeedsPage(ResultsPage):
    def __init__(
        self,
        look: Look,
        desk: Desk,
        state: NeedsState,
        open_student: Callable[[StudentRow], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(look, desk, state, back)
        self._state, self._open_student = state, open_student
        theme, say, report = look.theme, look.say, state.report
        self.first_focus = title(theme, say("results.may_need_help"), focusable=True)
        rule = heading(theme, say("results.rule.title"), focusable=True)
        rules = [*words.rules(say), say("results.rule.caution")]
        rule.say_also(" ".join(rules))
        self.set_content(
            [
                Wrap([self.way_back(back), self.first_focus], theme.space.pad),
                *(self._list("flagged", report.flagged) or [aside(theme, say("results.nobody_flagged"))]),
                *([heading(theme, say("results.inactive"))] if report.idle else []),
                *self._list("idle", report.idle),
                Card(theme, [rule, *(Text(theme, one) for one in rules)], theme.space.gap),
            ]
        )

    def _list(self, name: str, rows: Sequence[StudentRow]) -> list[QWidget]:
        if not rows:
            return []
        theme, start = self.look.theme, self._state.starts.get(name, 0)
        tiles = (self._tile(name, row) for row in rows[start : start + _TO_A_PAGE])
        return [
            *pager(self.look, name, start, _TO_A_PAGE, len(rows), partial(self._turn, name)),
            Grid(tiles, theme.space.gap, theme.width.tile),
        ]

    def _tile(self, kind: str, row: StudentRow) -> QWidget:
        say, name = self.look.say, f"{kind}-{row.student.id}"
        flagged = kind == "flagged"
        tile = Tile(
            self.look.theme,
            words.name_text(row, self._state.report),
            self.remembering(name, partial(self._open_student, row)),
            subtitle=" ".join(words.reasons(row, say))
            if flagged
            else words.last_seen_text(row.last_seen, say),
            caption=words.effort_text(row.figures, say) if flagged else "",
        )
        tile.setObjectName(name)
        return tile

    def _turn(self, name: str, start: int) -> None:
        self._state.starts[name] = start
        self.desk.window.redraw()
