"""The choice of a game and a level."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QWidget

from tutor.app.text.games import named_games, score_line
from tutor.games.catalogue import GAMES
from tutor.games.game import LEVELS, Kind
from tutor.reports.games import ByGame
from tutor.ui.results.games import game_results
from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.text import aside, heading, title
from tutor.ui.widgets.tile import Tile


@dataclass
class Choice:
    level: int = 0
    game: str = ""  # the latest


class GamesPage(Page):
    place = "games"

    def __init__(self, look: Look, figures: ByGame, choice: Choice, start: Callable[[str], None]) -> None:
        super().__init__(look)
        self._figures, self._choice, self._start = figures, choice, start
        theme, say = look.theme, look.say
        self.first_focus = name = title(theme, say("games.title"), focusable=True)
        name.say_also(say("games.intro"))
        labels = {level: say("practice.level", level=level) for level in LEVELS}
        levels = chips(
            theme, "level", say("ui.home.level"), labels, choice.level, partial(setattr, choice, "level")
        )
        top = Wrap(
            [Column([name, aside(theme, say("games.intro"))], 0)], theme.space.pad, [levels], stretch=True
        )
        games = (part for kind in get_args(Kind) for part in self._kind(kind))
        self.set_scrolling_body(
            [top, *games, *game_results(look, named_games(figures, say))], theme.width.page
        )

    def enter(self) -> None:
        super().enter()
        self.reveal(self.first_focus)

    def _kind(self, kind: Kind) -> Iterator[QWidget]:
        theme = self.look.theme
        yield heading(theme, self.look.say(f"games.kind.{kind}"))
        tiles = (self._tile(game.id) for game in GAMES.values() if game.kind == kind)
        yield Grid(tiles, theme.space.gap, theme.width.tile, 4)

    def _tile(self, game: str) -> Tile:
        say, figures = self.look.say, self._figures.get(game)
        tile = Tile(
            self.look.theme,
            say(f"games.name.{game}"),
            partial(self._start, game),
            subtitle=say(f"games.about.{game}"),
            caption=score_line(figures, say) if figures else "",
        )
        tile.setObjectName(game)
        if game == self._choice.game:
            self.first_focus = tile
        return tile
