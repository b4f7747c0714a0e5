"""How a mock exam went."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.student.outlook import Outlook
from tutor.app.text.exams import (
    counts_text,
    duration_text,
    exam_name,
    exam_score_text,
    guessing_text,
    item_text,
    target_text,
    time_text,
)
from tutor.app.text.topics import topic_text
from tutor.model.exam import ExamKind, Item, Result, Scoring
from tutor.ui.shell.page import Page
from tutor.ui.student.gains import Ways, gains_card
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.gauge import Gauge
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.text import Text, aside, heading, labelled, note, title
from tutor.ui.widgets.tile import Tile


@dataclass(frozen=True)
class ResultActions:
    review: Callable[[int], None]
    again: Callable[[], None]
    ways: Ways


class ExamResultPage(Page):
    """`test` is the preset that it was drawn from, if there still is one."""

    place = "exam"
    reads_itself = True

    def __init__(
        self, look: Look, result: Result, test: ExamKind | None, outlook: Outlook, actions: ResultActions
    ) -> None:
        super().__init__(look)
        self.result = result
        theme, say, gap = look.theme, look.say, look.theme.space.gap
        target = outlook.goal.target if test and test.out_of == result.out_of else None
        verdicts = {
            "score": f"{target_text(result, target, say)} {counts_text(result, say)}",
            "time": time_text(result, look.settings.pace(test) if test else None, say),
            "guessing": guessing_text(result, say),
        }
        name = f"{exam_name(result.name, say)} · {exam_score_text(result, say)}"
        self.first_focus = title(theme, name, focusable=True)
        self.first_focus.say_also(" ".join(verdicts.values()))
        columns = (
            labelled(theme, say(f"course.mock.{key}"), Text(theme, text)) for key, text in verdicts.items()
        )
        buttons = [
            Button(theme, say("exam.review"), partial(actions.review, 0), name="review", primary=True),
            Button(theme, say("exam.again"), actions.again, name="again", quiet=True, icon="stopwatch"),
        ]
        summary = [
            self.first_focus,
            Gauge(theme, result.score, target, result.out_of),
            Grid(columns, theme.space.pad, theme.width.tile),
            Wrap(buttons, gap),
        ]
        self._score = Column([Card(theme, summary, gap), gains_card(look, outlook, actions.ways)], gap)
        tiles = (
            self._tile(at, item, result.scoring, partial(actions.review, at))
            for at, item in enumerate(result.items)
        )
        parts = [
            self._score,
            Column(
                [heading(theme, say("ui.summary.questions")), aside(theme, say("exam.pick_to_review"))], 0
            ),
            Grid(tiles, gap, theme.width.tile, 4),
            note(theme, say("exam.disclaimer")),
        ]
        self.set_scrolling_body(parts, theme.width.page)

    def to_read(self) -> list[QWidget]:
        return [self._score]

    def _tile(self, position: int, item: Item, scoring: Scoring, action: Callable[[], None]) -> Tile:
        theme, say = self.look.theme, self.look.say
        return Tile(
            theme,
            f"{position + 1}. {topic_text(item.topic, say)}",
            action,
            subtitle=duration_text(item.milliseconds, say),
            caption=item_text(item, scoring, say),
            mark=Mark.DASH if item.correct is None else Mark.of(item.correct),
            caption_colour=None if item.correct is None else theme.verdict(item.correct)[0],
        )
