"""The student's own results."""

from collections.abc import Callable
from datetime import datetime

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from tutor.model.selection import LEVELS, TOPICS
from tutor.reports.progress import Progress, Scores
from tutor.ui.look import Look
from tutor.ui.pages.outcome_tile import Redo, outcome_tile
from tutor.ui.pages.page import Page
from tutor.ui.widgets.arrangements import Flow, Grid
from tutor.ui.widgets.bar import Bar
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.text import Text, aside, heading, title


class ProgressPage(Page):
    def __init__(self, look: Look, progress: Progress, redo: Redo, practise: Callable[[], None]) -> None:
        super().__init__(look)
        parts = self._results(progress, redo) if progress.recent else [self._invitation(practise)]
        self.set_scrolling_body(parts, look.theme.width.page)

    def _invitation(self, practise: Callable[[], None]) -> QWidget:
        theme, say = self.look.theme, self.look.say
        self.first_focus = Button(
            theme, say("ui.home.practise"), practise, name="practise", primary=True, mark=Mark.ENTER
        )
        self.first_focus.setAccessibleDescription(say("ui.progress.empty"))
        parts = [
            title(theme, say("ui.progress.title")),
            aside(theme, say("ui.progress.empty")),
            Flow([self.first_focus], theme.space.gap),
        ]
        return Card(theme, parts, theme.space.gap)

    def _results(self, progress: Progress, redo: Redo) -> list[QWidget]:
        theme, say, gap = self.look.theme, self.look.say, self.look.theme.space.gap
        total = progress.scores.of()
        totals = " ".join(
            [
                say("practice.score", right=total.first_try, total=total.questions),
                say("practice.failed_attempts", count=total.failed_attempts),
            ]
        )
        self.first_focus = title(theme, say("ui.progress.title"), focusable=True)
        self.first_focus.setAccessibleDescription(totals)
        recent = (
            outcome_tile(self.look, one, redo, when=self._when(one.shown_at)) for one in progress.recent
        )
        return [
            Card(theme, [self.first_focus, Text(theme, totals, theme.font(theme.text.reading))], gap),
            heading(theme, say("ui.progress.by_topic")),
            Grid((self._topic(topic, progress.scores) for topic in TOPICS), gap, theme.width.tile),
            heading(theme, say("ui.progress.recent")),
            aside(theme, say("ui.pick_to_redo")),
            Grid(recent, gap, theme.width.tile),
        ]

    def _topic(self, topic: str, scores: Scores) -> QWidget:
        theme, say, space = self.look.theme, self.look.say, self.look.theme.space
        small, rows, spoken = theme.font(theme.text.small), [], []
        for level in LEVELS:
            tally, label = scores.of(topic, level), say("practice.level", level=level)
            figure = say("ui.progress.of", right=tally.first_try, total=tally.questions)
            figure = figure if tally.questions else say("ui.not_started")
            words = Flow(
                [Text(theme, label, small)], space.gap, [Text(theme, figure, small, theme.colours.muted)]
            )
            rows.append(Column([words, Bar(theme, tally.percent / 100)], space.hair))
            spoken.append(f"{label}: {figure}.")
        # A tab stop, or the keyboard would jump over these cards without scrolling to them.
        name = Text(theme, say(f"common.topic.{topic}"), theme.bold(theme.text.reading), focusable=True)
        name.setAccessibleDescription(" ".join(spoken))
        return Card(theme, [name, *rows], space.tight, (space.pad, space.gap + space.hair))

    def _when(self, moment: datetime) -> str:
        local = QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))
        return QLocale(self.look.say.lang).toString(local, "d MMM, HH:mm")
