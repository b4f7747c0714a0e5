"""How a mock exam went."""

from collections.abc import Callable, Iterator, Sequence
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
    points_text,
    target_text,
    time_text,
)
from tutor.app.text.topics import topic_text
from tutor.model.exam import ExamKind, Item, Result, Scoring
from tutor.ui.shell.page import Page
from tutor.ui.student.gains import Ways, gains_card
from tutor.ui.student.today.figures import readiness_card
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Split, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import Text, aside, heading, note, title
from tutor.ui.widgets.tile import Tile


@dataclass(frozen=True)
class ResultActions:
    review: Callable[[Sequence[int], int], None]  # given the positions of questions, and where to start
    again: Callable[[], None]
    ways: Ways


class ExamResultPage(Page):
    """`test` is the preset that it was drawn from, if there still is one."""

    place = "exam"
    reads_itself = True

    def __init__(
        self,
        look: Look,
        result: Result,
        test: ExamKind | None,
        outlook: Outlook,
        actions: ResultActions,
        ran_out: bool,
    ) -> None:
        super().__init__(look)
        self.result = result
        theme, say, gap = look.theme, look.say, look.theme.space.gap
        target = outlook.goal.target if test and test.out_of == result.out_of else None
        verdicts = list(_verdicts(look, result, test, target))
        self.first_focus = title(
            theme, f"{say('course.place.exam')}: {exam_name(result.name, say)}", focusable=True
        )
        why = [say("exam.ran_out")] if ran_out else []
        self.first_focus.say_also(
            spoken(*why, exam_score_text(result, say), *(text for _, _, text in verdicts))
        )
        columns = (
            Column(
                [aside(theme, name), Text(theme, figure, theme.bold(theme.text.title)), note(theme, text)], 0
            )
            for name, figure, text in verdicts
        )
        missed = [at for at, item in enumerate(result.items) if not item.correct]
        everything = range(len(result.items))
        label = say("course.mock.review", count=len(missed)) if missed else say("exam.review")
        buttons = [
            Button(
                theme, label, partial(actions.review, missed or everything, 0), name="review", primary=True
            ),
            Button(theme, say("exam.again"), actions.again, name="again", quiet=True, icon="stopwatch"),
        ]
        summary = [
            self.first_focus,
            *(Text(theme, one) for one in why),
            Grid(columns, theme.space.pad, theme.width.tile),
            Wrap(buttons, gap),
        ]
        advice = Split(
            gains_card(look, outlook, actions.ways, result),
            self._estimate(outlook),
            gap,
            2 * theme.width.column,
        )
        self._score = Column([Card(theme, summary, gap), advice], gap)
        tiles = (
            self._tile(at, item, result.scoring, partial(actions.review, everything, at))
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

    def _estimate(self, outlook: Outlook) -> QWidget:
        card = readiness_card(self.look, outlook, None)
        if outlook.readiness:
            card.box.insertWidget(
                card.box.count() - 1, note(self.look.theme, self.look.say("course.mock.one_of_many"))
            )
        return card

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


def _verdicts(
    look: Look, result: Result, test: ExamKind | None, target: float | None
) -> Iterator[tuple[str, str, str]]:
    """The name of each, its figure, and what it means."""
    say = look.say
    score = say(
        "course.mock.score_of", points=points_text(result.score, say), total=points_text(result.out_of, say)
    )
    yield say("course.mock.score"), score, f"{target_text(result, target, say)} {counts_text(result, say)}"
    pace = look.settings.pace(test) if test else None
    yield (
        say("course.mock.each"),
        duration_text(result.milliseconds // len(result.items), say),
        time_text(result, pace, say),
    )
    gained = points_text(result.points(result.guesses), say, signed=True)
    yield (
        say("course.mock.guessing"),
        gained if result.guesses else say("course.mock.no_guesses"),
        guessing_text(result, say),
    )
