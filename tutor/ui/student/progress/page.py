"""The student's own results."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtWidgets import QWidget

from tutor.app.text.games import named_games
from tutor.app.text.outcomes import marked, score_text
from tutor.app.text.topics import topic_text
from tutor.model.selection import LEVELS
from tutor.questions.topics import TOPICS
from tutor.reports.progress import Progress
from tutor.ui.results.games import game_results
from tutor.ui.shell.page import Page
from tutor.ui.student.outcome_tile import Redo, outcome_tile
from tutor.ui.student.progress.exam_card import ExamCard, ExamDraft
from tutor.ui.student.progress.insights import mistakes_card, trend_card
from tutor.ui.student.redo_button import redo_mistakes_buttons
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.dates import moment_text
from tutor.ui.widgets.figures_card import FiguresCard
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card, Column, order_tabs, settle_layouts
from tutor.ui.widgets.text import Text, aside, heading, title


@dataclass
class ProgressState:
    progress: Progress
    exam: ExamDraft = field(default_factory=ExamDraft)


@dataclass(frozen=True)
class ProgressActions:
    redo: Redo
    redo_mistakes: Callable[[], None]
    practise: Callable[[], None]
    set_exam_date: Callable[[str], None]


class ProgressPage(Page):
    def __init__(self, look: Look, state: ProgressState, actions: ProgressActions) -> None:
        super().__init__(look)
        progress = state.progress
        self._exam = ExamCard(look, progress.standing, state.exam, actions.set_exam_date)
        parts = (
            self._results(progress, actions)
            if progress.recent
            else [
                self._invitation(actions.practise),
                *game_results(look, named_games(progress.games, look.say)),
                self._exam,
            ]
        )
        self._column = self.set_scrolling_body(parts, look.theme.width.page)
        if progress.recent:
            self._add_details(progress, actions.redo)

    def announce_exam_date(self) -> None:
        self._exam.status.setFocus()
        self.reveal(self._exam)

    def _invitation(self, practise: Callable[[], None]) -> QWidget:
        theme, say = self.look.theme, self.look.say
        self.first_focus = Button(
            theme, say("ui.home.practise"), practise, name="practise", primary=True, mark=Mark.ENTER
        )
        self.first_focus.setAccessibleDescription(say("ui.progress.empty"))
        parts = [
            title(theme, say("ui.progress.title")),
            aside(theme, say("ui.progress.empty")),
            Wrap([self.first_focus], theme.space.gap),
        ]
        return Card(theme, parts, theme.space.gap)

    def _results(self, progress: Progress, actions: ProgressActions) -> list[QWidget]:
        theme, say, gap = self.look.theme, self.look.say, self.look.theme.space.gap
        total = progress.scores.of()
        totals = " ".join(
            [
                score_text(total, say),
                say("practice.failed_attempts", count=total.failed_attempts),
            ]
        )
        self.first_focus = title(theme, say("ui.progress.title"), focusable=True)
        self.first_focus.say_also(totals)
        words = Column(
            [self.first_focus, Text(theme, totals, theme.font(theme.text.reading))], theme.space.tight
        )
        redo = redo_mistakes_buttons(self.look, progress.standing, actions.redo_mistakes)
        insights = [trend_card(self.look, progress.standing), mistakes_card(self.look, progress.standing)]
        return [
            Card(theme, [Wrap([words], theme.space.pad, redo, stretch=True)], 0),
            Grid(insights, gap, theme.width.column, 2),
            self._exam,
        ]

    def _add_details(self, progress: Progress, redo: Redo) -> None:
        theme, say, gap = self.look.theme, self.look.say, self.look.theme.space.gap
        recent = (
            outcome_tile(self.look, one, redo, when=moment_text(one.shown_at, say)) for one in progress.recent
        )
        parts = [
            heading(theme, say("ui.progress.by_topic")),
            aside(theme, say("ui.progress.by_topic_help")),
            Grid((self._topic(topic, progress) for topic in TOPICS), gap, theme.width.tile),
            *game_results(self.look, named_games(progress.games, say)),
            heading(theme, say("ui.progress.recent")),
            aside(theme, say("ui.pick_to_redo")),
            Grid(recent, gap, theme.width.tile),
        ]
        details, box = Column(parts, gap), self._column.box
        box.insertWidget(box.count() - 1, details)
        details.show()
        order_tabs(self)
        settle_layouts()  # or it would be painted once at the wrong size

    def _topic(self, topic: str, progress: Progress) -> QWidget:
        theme, say, mastery = self.look.theme, self.look.say, progress.standing.topics[topic]
        pairs = [
            (
                say("ui.progress.mastery", percent=mastery.percent),
                say("ui.progress.suited", level=mastery.level),
            )
        ]
        for level in LEVELS:
            tally = progress.scores.of(topic, level)
            figure = marked(say("ui.progress.of", right=tally.first_try, total=tally.questions), tally, say)
            pairs.append(
                (say("practice.level", level=level), figure if tally.questions else say("ui.not_started"))
            )
        return FiguresCard(theme, topic_text(topic, say), pairs, mastery.score)
