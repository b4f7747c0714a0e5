"""How a mock exam went."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.text.exams import (
    counts_text,
    duration_text,
    exam_name,
    exam_score_text,
    guessing_text,
    item_text,
)
from tutor.app.text.topics import topic_text
from tutor.model.exam import Item, Result, Scoring
from tutor.ui.results.exams import exam_trend
from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import Text, aside, heading, note, title
from tutor.ui.widgets.tile import Tile


class ExamResultPage(Page):
    reads_itself = True

    def __init__(
        self,
        look: Look,
        result: Result,
        results: Sequence[Result],
        review: Callable[[int], None],
        again: Callable[[], None],
    ) -> None:
        super().__init__(look)
        self.result = result
        theme, say, gap = look.theme, look.say, look.theme.space.gap
        spent = sum(item.milliseconds for item in result.items)
        time = say(
            "exam.time", total=duration_text(spent, say), each=duration_text(spent // len(result.items), say)
        )
        score, details = exam_score_text(result, say), [counts_text(result, say), time]
        self.first_focus = title(theme, f"{exam_name(result.name, say)} · {score}", focusable=True)
        self.first_focus.say_also(" ".join([*details, guessing_text(result, say)]))
        buttons = [
            Button(theme, say("exam.review"), partial(review, 0), name="review", primary=True),
            Button(theme, say("exam.again"), again, name="again"),
        ]
        columns = [Text(theme, " ".join(details)), Text(theme, guessing_text(result, say))]
        self._score = Card(
            theme,
            [self.first_focus, Grid(columns, theme.space.pad, theme.width.column, 2), Wrap(buttons, gap)],
            gap,
        )
        tiles = (
            self._tile(at, item, result.scoring, partial(review, at)) for at, item in enumerate(result.items)
        )
        parts = [
            self._score,
            heading(theme, say("ui.summary.questions")),
            aside(theme, say("exam.pick_to_review")),
            Grid(tiles, gap, theme.width.tile, 4),
            *exam_trend(look, results),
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
