"""The student's starting point."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.exam_date import date_text
from tutor.explain.mistake_names import mistake_name
from tutor.model.selection import DEFAULT_COUNT, LEVELS, TOPICS, Selection
from tutor.reports.progress import Scores
from tutor.reports.standing import Standing
from tutor.ui.look import Look
from tutor.ui.pages.page import Page
from tutor.ui.pages.review_button import redo_mistakes_buttons
from tutor.ui.spoken import spoken
from tutor.ui.widgets.arrangements import Flow, Grid
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import Chip
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.text import aside, heading, title
from tutor.ui.widgets.tile import Tile


@dataclass
class HomeState:
    name: str
    scores: Scores
    standing: Standing
    level: int | None


@dataclass(frozen=True)
class HomeActions:
    practise: Callable[[Selection], None]
    redo_mistakes: Callable[[], None]
    choose_level: Callable[[int | None], None]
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
                self._section(look.say("ui.home.level"), self._levels()),
                self._section(
                    look.say("ui.home.topics"), Grid(map(self._topic, TOPICS), space.gap, theme.width.tile)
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
        offer = self._offer()
        words = Column([title(theme, say("ui.home.hello", name=self._state.name)), aside(theme, offer)], 0)
        self.first_focus = Button(
            theme, say("ui.home.practise"), self._practise, name="practise", primary=True, mark=Mark.ENTER
        )
        self.first_focus.setAccessibleDescription(offer)
        progress = Button(theme, say("ui.progress.title"), self._actions.show_progress, name="progress")
        redo = redo_mistakes_buttons(self.look, self._state.standing, self._actions.redo_mistakes)
        buttons = Flow([*redo, progress, self.first_focus], theme.space.gap)
        return Card(theme, [Flow([words], theme.space.pad, [buttons], stretch=True)], 0)

    def _offer(self) -> str:
        say, standing = self.look.say, self._state.standing
        if mistake := next((form.mistake for form in standing.due if form.mistake), None):
            offer = say("ui.home.review", count=DEFAULT_COUNT, mistake=mistake_name(mistake, say))
        else:
            offer = say("ui.home.offer", count=DEFAULT_COUNT)
        if standing.exam:
            return f"{offer} {say('ui.home.exam', date=date_text(standing.exam, say))}"
        return offer

    def _levels(self) -> QWidget:
        theme, say = self.look.theme, self.look.say
        chips = []
        for level in (None, *LEVELS):
            chip = Chip(theme, say(f"ui.level.{level or 'all'}"))
            chip.setObjectName(f"level-{level}")
            chip.start_with(chosen=level == self._state.level, any_chosen=True)
            chip.toggled.connect(partial(self._level_toggled, level))
            chips.append(chip)
        return Flow(chips, theme.space.gap)

    def _topic(self, topic: str) -> Tile:
        say, tally = self.look.say, self._state.scores.of(topic)
        about = say(f"ui.about.{topic}")
        score = say("ui.home.score", percent=tally.percent, right=tally.first_try, total=tally.questions)
        caption = score if tally.questions else say("ui.not_started")
        tile = Tile(
            self.look.theme,
            say(f"common.topic.{topic}"),
            partial(self._practise, topic),
            subtitle=about,
            fraction=tally.percent / 100,
            caption=caption,
        )
        tile.setAccessibleDescription(spoken(about, caption))
        tile.setObjectName(topic)
        return tile

    def _level_toggled(self, level: int | None, chosen: bool) -> None:
        if chosen:
            self._state.level = level
            self._actions.choose_level(level)

    def _practise(self, topic: str | None = None) -> None:
        self._actions.practise(Selection(topic=topic, level=self._state.level))
