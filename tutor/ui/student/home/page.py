"""The student's starting point."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QWidget

from tutor.app.dates import date_text
from tutor.app.student.bookmark import Bookmark
from tutor.app.student.homework import Task
from tutor.app.text.outcomes import marked
from tutor.app.text.topics import topic_text
from tutor.explain.mistake_names import mistake_name
from tutor.model.assignment import Assignment
from tutor.model.selection import LEVELS
from tutor.questions.topics import group_of
from tutor.reports.progress import Scores
from tutor.reports.standing import Standing
from tutor.ui.shell.page import Page
from tutor.ui.student.homework.page import task_tiles
from tutor.ui.student.redo_button import redo_mistakes_buttons
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import Text, aside, heading, title
from tutor.ui.widgets.tile import Tile

_MOST_PAUSED = 3  # an earlier one comes back as a later one ends


@dataclass
class HomeState:
    name: str
    scores: Scores
    standing: Standing
    level: int  # 0 lets it adapt
    paused: Sequence[Bookmark]  # the latest first
    in_an_exam: bool
    to_do: Sequence[Task]
    topics: Sequence[str]


@dataclass(frozen=True)
class HomeActions:
    practise: Callable[[str | None], None]  # given a topic
    resume: Callable[[str], None]  # given the id of a quiz
    give_up: Callable[[Bookmark], None]
    mock_exam: Callable[[], None]
    games: Callable[[], None]
    homework: Callable[[], None]
    own_question: Callable[[], None]
    work_on: Callable[[Assignment], None]
    redo_mistakes: Callable[[], None]
    choose_level: Callable[[int], None]
    show_progress: Callable[[], None]


class HomePage(Page):
    leads_home = False

    def __init__(self, look: Look, state: HomeState, actions: HomeActions) -> None:
        super().__init__(look)
        self._state, self._actions = state, actions
        theme, space = look.theme, look.theme.space
        self.set_scrolling_body(
            [
                self._welcome(),
                *self._unfinished(),
                *(
                    [
                        self._section(
                            look.say("homework.to_do"), task_tiles(look, state.to_do, actions.work_on)
                        )
                    ]
                    if state.to_do
                    else []
                ),
                self._section(look.say("ui.home.level"), self._levels()),
                *(
                    self._section(
                        look.say(f"ui.group.{group}"),
                        Grid(map(self._topic, topics), space.gap, theme.width.tile, 4),
                    )
                    for group, topics in groupby(state.topics, group_of)
                ),
            ],
            theme.width.page,
        )

    def _section(self, name: str, content: QWidget) -> QWidget:
        theme = self.look.theme
        return Column(
            [heading(theme, name), content], theme.space.tight + theme.space.hair, (0, theme.space.tight)
        )

    def _welcome(self) -> QWidget:
        theme, say = self.look.theme, self.look.say
        offer, paused = self._offer(), self._state.paused
        words = Column([title(theme, say("ui.home.hello", name=self._state.name)), aside(theme, offer)], 0)
        self.first_focus = Button(
            theme,
            say("ui.home.practise"),
            self._practise,
            name="practise",
            primary=not paused,
            mark=None if paused else Mark.ENTER,
        )
        self.first_focus.setAccessibleDescription(offer)
        progress = Button(theme, say("ui.progress.title"), self._actions.show_progress, name="progress")
        redo = redo_mistakes_buttons(self.look, self._state.standing, self._actions.redo_mistakes)
        label = say("exam.resume" if self._state.in_an_exam else "exam.title")
        exam = Button(theme, label, self._actions.mock_exam, name="exam")
        games = Button(theme, say("games.title"), self._actions.games, name="games")
        homework = Button(theme, say("homework.title"), self._actions.homework, name="homework")
        own = Button(theme, say("assistant.title"), self._actions.own_question, name="own-question")
        rows = [
            Wrap([words], theme.space.pad, [self.first_focus], stretch=True),
            Wrap([exam, games, *redo, progress, homework, own], theme.space.gap),
        ]
        return Card(theme, rows, theme.space.gap, (theme.space.pad, theme.space.gap))

    def _unfinished(self) -> list[QWidget]:
        theme, latest = self.look.theme, self._state.paused[:_MOST_PAUSED]
        rows = [self._paused(one, position) for position, one in enumerate(latest)]
        return [Card(theme, rows, theme.space.gap, (theme.space.pad, theme.space.gap))] if rows else []

    def _paused(self, paused: Bookmark, position: int) -> QWidget:
        theme, say, latest = self.look.theme, self.look.say, position == 0
        kind = "assignment" if paused.assignment else "redo" if paused.mode == "redo" else "quiz"
        where = say(f"ui.home.paused.{kind}", number=len(paused.showings), total=paused.selection.count)
        if topic := paused.selection.topic:
            where = f"{where} {say('ui.home.paused_topic', topic=topic_text(topic, say))}"
        suffix = "" if latest else f"-{position}"
        resume = Button(
            theme,
            say("ui.home.resume"),
            partial(self._actions.resume, paused.quiz_id),
            name=f"resume{suffix}",
            primary=latest,
            mark=Mark.ENTER if latest else None,
        )
        give_up = partial(self._actions.give_up, paused)
        buttons = [
            Button(theme, say("ui.home.give_up"), give_up, name=f"give-up{suffix}", quiet=True),
            resume,
        ]
        for button in buttons:
            button.setAccessibleDescription(where)
        if latest:
            self.first_focus = resume
        return Wrap(
            [Text(theme, where, theme.font(theme.text.reading))], theme.space.pad, buttons, stretch=True
        )

    def _offer(self) -> str:
        say, standing = self.look.say, self._state.standing
        if mistake := next((form.mistake for form in standing.due if form.mistake), None):
            offer = say(
                "ui.home.review", count=self.look.settings.quiz_length, mistake=mistake_name(mistake, say)
            )
        else:
            offer = say("ui.home.offer", count=self.look.settings.quiz_length)
        if standing.exam:
            return f"{offer} {say('ui.home.exam', date=date_text(standing.exam, say))}"
        return offer

    def _levels(self) -> QWidget:
        theme, say = self.look.theme, self.look.say
        labels = {level: say(f"ui.level.{level or 'all'}") for level in (0, *LEVELS)}
        return chips(theme, "level", say("ui.home.level"), labels, self._state.level, self._choose_level)

    def _topic(self, topic: str) -> Tile:
        say, tally = self.look.say, self._state.scores.of(topic)
        about = say(f"{topic}.about")
        score = say("ui.home.score", percent=tally.percent, right=tally.first_try, total=tally.questions)
        caption = marked(score, tally, say) if tally.questions else say("ui.not_started")
        tile = Tile(
            self.look.theme,
            topic_text(topic, say),
            partial(self._practise, topic),
            subtitle=about,
            fraction=tally.percent / 100,
            caption=caption,
        )
        tile.setAccessibleDescription(spoken(about, caption))
        tile.setObjectName(topic)
        return tile

    def _choose_level(self, level: int) -> None:
        self._state.level = level
        self._actions.choose_level(level)

    def _practise(self, topic: str | None = None) -> None:
        self._actions.practise(topic)
