"""The habits to work on, those overcome, and the latest questions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.text.habits import habit_text
from tutor.course.advice import cure_for
from tutor.course.habits import Habit
from tutor.questions.topics import group_of, icon_of
from tutor.store.records import Outcome
from tutor.ui.shell.page import Page
from tutor.ui.student.outcome_tile import outcome_tile
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.dates import moment_text
from tutor.ui.widgets.entry import Entry, listing
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.text import aside, heading, title

AT_A_TIME = 6
_QUESTIONS_FOR_ONE = 3


@dataclass
class MistakesState:
    habits: Sequence[Habit]
    recent: Sequence[Outcome]
    shown: int = AT_A_TIME


@dataclass(frozen=True)
class MistakesActions:
    retry: Callable[[Sequence[Habit], int], None]  # with that many questions
    reread: Callable[[Sequence[str], int], None]  # given the ids of showings, and where to start
    learn: Callable[[str], None]
    show_more: Callable[[], None]


def overcome_rows(look: Look, habits: Sequence[Habit], most: int) -> list[QWidget]:
    """The latest first."""
    theme = look.theme
    latest = sorted((one for one in habits if one.overcome), key=lambda one: one.misses[-1].at, reverse=True)
    rows: list[QWidget] = [
        Entry(theme, "check", theme.verdict(True), *habit_text(one, look.say)) for one in latest[:most]
    ]
    return rows or [aside(theme, look.say("course.overcome.none"))]


class MistakesPage(Page):
    place = "mistakes"

    def __init__(self, look: Look, state: MistakesState, actions: MistakesActions) -> None:
        super().__init__(look)
        self._state, self._actions = state, actions
        theme, say = look.theme, look.say
        left = [one for one in state.habits if not one.overcome]
        self.first_focus = name = title(theme, say("course.place.mistakes"), focusable=True)
        name.say_also(say("course.habits.about"))
        review = []
        if count := min(look.settings.quiz_length // 2 + 2, sum(len(one.misses) for one in left)):
            label = say("course.habits.review", count=count)
            review = [Button(theme, label, partial(actions.retry, left, count), name="review", primary=True)]
        rows: list[QWidget] = [self._habit(at, one) for at, one in enumerate(left[: state.shown])]
        if hidden := min(AT_A_TIME, len(left) - len(rows)):
            rows.append(
                Wrap(
                    [
                        Button(
                            theme,
                            say("course.habits.more", count=hidden),
                            actions.show_more,
                            name="more",
                            quiet=True,
                        )
                    ],
                    0,
                )
            )
        if state.shown > AT_A_TIME:
            self.first_focus = rows[state.shown - AT_A_TIME].findChildren(Button)[0]
        parts = [
            Wrap(
                [Column([name, aside(theme, say("course.habits.about"))], 0)],
                theme.space.gap,
                review,
                stretch=True,
            ),
            listing(theme, say("course.habits"), rows or [aside(theme, say("course.habits.none"))]),
            listing(theme, say("course.overcome"), overcome_rows(look, state.habits, state.shown)),
            *self._recent(),
        ]
        self.set_scrolling_body(parts, theme.width.page)

    def enter(self) -> None:
        super().enter()
        self.reveal(self.first_focus)

    def _habit(self, position: int, habit: Habit) -> Entry:
        theme, say, actions = self.look.theme, self.look.say, self._actions
        reread = partial(actions.reread, [one.showing_id for one in reversed(habit.misses[-AT_A_TIME:])], 0)
        retry = partial(actions.retry, [habit], _QUESTIONS_FOR_ONE)
        buttons = [
            Button(
                theme, say("course.habit.reread"), reread, name=f"reread-{position}", quiet=True, icon="eye"
            ),
            Button(theme, say("course.habit.retry"), retry, name=f"retry-{position}", tinted=True),
        ]
        if habit.repeated and (lesson := cure_for(habit)):
            learn = partial(actions.learn, lesson.id)
            buttons.insert(
                0,
                Button(
                    theme,
                    say("window.lesson.open"),
                    learn,
                    name=f"lesson-{position}",
                    quiet=True,
                    icon="book",
                ),
            )
        return Entry(
            theme, icon_of(habit.topic), theme.tone(group_of(habit.topic)), *habit_text(habit, say), buttons
        )

    def _recent(self) -> Iterator[QWidget]:
        theme, say, recent = self.look.theme, self.look.say, self._state.recent
        if recent:
            ids = [one.showing_id for one in recent]
            tiles = (
                outcome_tile(
                    self.look,
                    one,
                    partial(self._actions.reread, ids, at),
                    when=moment_text(one.shown_at, say),
                )
                for at, one in enumerate(recent)
            )
            yield Column(
                [heading(theme, say("course.recent")), aside(theme, say("course.pick_to_reread"))], 0
            )
            yield Grid(tiles, theme.space.gap, theme.width.tile)
