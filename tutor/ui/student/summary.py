"""The end of a quiz."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.app.student.course import Today
from tutor.app.student.quiz import Summary
from tutor.app.text.outcomes import mistakes_text, score_text
from tutor.store.records import Outcome
from tutor.ui.shell.page import Page
from tutor.ui.student.outcome_tile import outcome_tile
from tutor.ui.student.today.figures import readiness_card
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Split, Wrap
from tutor.ui.widgets.button import ENTER_KEYS, Button
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.text import Text, aside, heading, title

_TILES_AT_A_TIME = 12  # those of a long quiz, all at once, would hold the window
_PAUSE = 10  # milliseconds


@dataclass(frozen=True)
class SummaryActions:
    try_again: Callable[[Sequence[Outcome]], None]
    new_quiz: Callable[[], None]
    reread: Callable[[int], None]
    to_plan: Callable[[], None]


class SummaryPage(Page):
    reads_itself = True

    def __init__(self, look: Look, summary: Summary, today: Today, actions: SummaryActions) -> None:
        super().__init__(look)
        theme, say, space = look.theme, look.say, look.theme.space
        self._tiles = (
            outcome_tile(look, outcome, partial(actions.reread, at), number=at + 1)
            for at, outcome in enumerate(summary.outcomes)
        )
        self._grid = Grid(islice(self._tiles, _TILES_AT_A_TIME), space.gap, theme.width.tile)
        QTimer.singleShot(_PAUSE, self, self._add_tiles)
        score = Card(theme, [*self._result(summary), self._buttons(summary, today, actions)], space.gap)
        self._score = Split(
            score, readiness_card(look, today.outlook, None), space.gap, 2 * theme.width.column
        )
        self.set_scrolling_body(
            [
                self._score,
                Column(
                    [heading(theme, say("ui.summary.questions")), aside(theme, say("course.pick_to_reread"))],
                    0,
                ),
                self._grid,
            ],
            theme.width.page,
        )

    def handle_key(self, event: QKeyEvent) -> bool:
        """Enter goes to the main button, and only a second one presses it."""
        if event.key() not in ENTER_KEYS:
            return super().handle_key(event)
        self._to_plan.setFocus()
        return True

    def _buttons(self, summary: Summary, today: Today, actions: SummaryActions) -> QWidget:
        theme, say, missed = self.look.theme, self.look.say, summary.missed
        self._to_plan = Button(theme, say("course.to_plan"), actions.to_plan, name="plan", primary=True)
        buttons = [self._to_plan]
        if missed:
            label = say("course.habits.review", count=len(missed))
            buttons.append(Button(theme, label, partial(actions.try_again, missed), name="redo"))
        if not (summary.purpose or any(one.quiz_id == summary.quiz_id for one in today.items)):
            buttons.append(Button(theme, say("ui.summary.new"), actions.new_quiz, name="new"))
        return Wrap(buttons, theme.space.gap)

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
        name = say("course.placed" if summary.purpose == "placement" else "ui.summary.title")
        self.first_focus = title(theme, name, focusable=True)
        self.first_focus.say_also(f"{score} {details} {mistakes}".strip())
        return [
            self.first_focus,
            Text(theme, score, theme.bold(theme.text.reading)),
            aside(theme, details),
            *([aside(theme, mistakes)] if mistakes else []),
        ]
