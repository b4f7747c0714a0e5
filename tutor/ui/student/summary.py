"""The end of a quiz."""

from collections.abc import Callable
from itertools import islice

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from tutor.app.student.quiz import Summary
from tutor.app.text.outcomes import mistakes_text, score_text
from tutor.ui.shell.page import Page
from tutor.ui.student.outcome_tile import Redo, outcome_tile
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.bar import Bar
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import Text, aside, heading, title

_TILES_AT_A_TIME = 12  # those of a long quiz, all at once, would hold the window
_PAUSE = 10  # milliseconds


class SummaryPage(Page):
    reads_itself = True

    def __init__(
        self,
        look: Look,
        summary: Summary,
        redo: Redo,
        new_quiz: Callable[[], None],
        show_progress: Callable[[], None],
    ) -> None:
        super().__init__(look)
        theme, say, space = look.theme, look.say, look.theme.space
        missed = summary.missed
        buttons = [
            Button(theme, say("ui.summary.new"), new_quiz, name="new", primary=not missed),
            Button(theme, say("ui.progress.title"), show_progress, name="progress"),
        ]
        if missed:
            label = say("ui.summary.redo", count=len(missed))
            buttons.insert(0, Button(theme, label, lambda: redo(missed), name="redo", primary=True))
        self._tiles = (
            outcome_tile(look, outcome, redo, number=number)
            for number, outcome in enumerate(summary.outcomes, 1)
        )
        self._grid = Grid(islice(self._tiles, _TILES_AT_A_TIME), space.gap, theme.width.tile)
        QTimer.singleShot(_PAUSE, self, self._add_tiles)
        self._score = Card(theme, [*self._result(summary), Wrap(buttons, space.gap)], space.gap)
        self.set_scrolling_body(
            [
                self._score,
                heading(theme, say("ui.summary.questions")),
                aside(theme, say("ui.pick_to_redo")),
                self._grid,
            ],
            theme.width.page,
        )

    def to_read(self) -> list[QWidget]:
        return [self._score]

    def _add_tiles(self) -> None:
        if more := list(islice(self._tiles, _TILES_AT_A_TIME)):
            self._grid.extend(more)
            QTimer.singleShot(_PAUSE, self, self._add_tiles)

    def _result(self, summary: Summary) -> list[QWidget]:
        theme, say, tally = self.look.theme, self.look.say, summary.tally
        score = score_text(tally, say)
        details = say("practice.failed_attempts", count=tally.failed_attempts)
        if not tally.questions:
            score, details = say("terminal.nothing_answered"), ""
        if summary.hinted:
            details = f"{details} {say('practice.hinted', count=summary.hinted)}".strip()
        if summary.skipped:
            details = f"{details} {say('practice.skips', count=summary.skipped)}".strip()
        mistakes = mistakes_text(summary, say)
        # Not a button, so that one Enter too many does not take the result away unread.
        self.first_focus = title(theme, say("ui.summary.title"), focusable=True)
        self.first_focus.say_also(f"{score} {details} {mistakes}".strip())
        return [
            self.first_focus,
            Text(theme, score, theme.bold(theme.text.reading)),
            Bar(theme, tally.percent / 100),
            aside(theme, details),
            *([aside(theme, mistakes)] if mistakes else []),
        ]
