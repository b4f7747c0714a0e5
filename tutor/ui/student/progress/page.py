"""The score to expect, how it has moved, and what would move it most."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from statistics import median

from PySide6.QtWidgets import QWidget

from tutor.app.student.outlook import Outlook
from tutor.app.text.exams import duration_text, points_text
from tutor.app.text.readiness import grounds_text, name_of_the_test, readiness_text, trend_text
from tutor.base.local_time import local_day
from tutor.course.readiness import LEAST_ANSWERS, Readiness
from tutor.ui.shell.page import Page
from tutor.ui.student.gains import Ways, gains_card
from tutor.ui.student.mistakes.page import overcome_rows
from tutor.ui.student.progress.chart import ReadinessChart, Series
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Split, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.entry import Entry, listing
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import Text, heading, note, title

_MOST_OVERCOME = 2
_TIMED = 30  # the latest answers, which give the pace


class ProgressPage(Page):
    place = "progress"

    def __init__(
        self,
        look: Look,
        outlook: Outlook,
        days: Sequence[tuple[date, Readiness]],
        ways: Ways,
        place: Callable[[], None],
    ) -> None:
        super().__init__(look)
        self._outlook = outlook
        theme, say, space = look.theme, look.say, look.theme.space
        self.first_focus = name = title(theme, say("course.place.progress"), focusable=True)
        name.say_also(readiness_text(outlook, say))
        head = heading(theme, say("course.chart", test=name_of_the_test(outlook.goal, say)))
        score: list[QWidget]
        if outlook.readiness:
            score = [
                Wrap([head], space.gap, [note(theme, say("course.chart.legend"))]),
                self._chart(days),
                self._figures(outlook.readiness),
            ]
        else:
            score = [
                head,
                Text(theme, readiness_text(outlook, say)),
                Wrap([Button(theme, say("course.place_now"), place, name="place", primary=True)], 0),
            ]
        overcome = listing(
            theme,
            say("course.overcome"),
            [*overcome_rows(look, outlook.habits, _MOST_OVERCOME), *self._pace()],
        )
        parts = [
            name,
            Card(theme, score, space.tight, (space.pad, space.gap + space.hair)),
            Split(gains_card(look, outlook, ways), overcome, space.gap, 2 * theme.width.column),
            Text(
                theme, say("course.model"), theme.font(theme.text.small), theme.colours.muted, focusable=True
            ),
        ]
        self.set_scrolling_body(parts, theme.width.page)

    def _figures(self, readiness: Readiness) -> QWidget:
        theme, say = self.look.theme, self.look.say
        return Wrap(
            [
                Text(theme, readiness_text(self._outlook, say)),
                note(theme, grounds_text(readiness, self._outlook.goal, say)),
            ],
            theme.space.gap,
        )

    def _chart(self, days: Sequence[tuple[date, Readiness]]) -> QWidget:
        say, goal = self.look.say, self._outlook.goal
        mocks = [
            (day, one.score)
            for one in self._outlook.mocks
            if (one.name, one.out_of) == (goal.test.name, goal.test.out_of)
            and (day := local_day(one.finished_at)) <= days[-1][0]
        ]
        scores = "; ".join(points_text(score, say) for _, score in mocks)
        in_words = spoken(
            trend_text(days, say),
            scores and say("course.chart.mocks", scores=scores),
            readiness_text(self._outlook, say),
        )
        return ReadinessChart(self.look, Series(days, mocks, goal), in_words)

    def _pace(self) -> Iterator[Entry]:
        theme, say, outlook = self.look.theme, self.look.say, self._outlook
        times = [one.milliseconds for one in outlook.standing.new if one.first_try][-_TIMED:]
        if len(times) >= LEAST_ANSWERS:
            own, allowed = (
                duration_text(round(one), say)
                for one in (median(times), self.look.settings.pace(outlook.goal.test))
            )
            yield Entry(
                theme,
                "stopwatch",
                theme.tone("order"),
                say("course.pace", time=own),
                say("course.pace.allowed", time=allowed),
            )
