"""The choice of a level and a game, among those that train each skill."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QWidget

from tutor.app.student.paused_game import PausedGame
from tutor.app.text.games import named_games
from tutor.games.catalogue import GAMES
from tutor.games.game import LEVELS, Skill
from tutor.reports.games import ByGame, GameFigures
from tutor.ui.results.games import game_results
from tutor.ui.shell.page import Page
from tutor.ui.student.games.emblems import draw_emblem, emblem_side
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.fold import fold
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.text import aside, heading, title
from tutor.ui.widgets.tile import Picture, Tile

_MOST_OFFERED = 3  # of the paused games, at the top; the others are folded away
_TONES: dict[Skill, str] = {  # those of the nearest group of topics
    "picturing": "patterns",
    "symbols": "order",
    "tracking": "numbers",
    "elimination": "logic",
    "clues": "order",
}


@dataclass
class Choice:
    level: int = 0
    game: str = ""  # the latest


class GamesPage(Page):
    place = "games"

    def __init__(
        self,
        look: Look,
        figures: ByGame,
        paused: Sequence[PausedGame],
        choice: Choice,
        play: Callable[[str, int], None],
    ) -> None:
        super().__init__(look)
        self._figures, self._paused, self._choice, self._play = figures, paused, choice, play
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
        games = (part for skill in get_args(Skill) for part in self._skill(skill))
        results = game_results(look, named_games(figures, say))
        self.set_scrolling_body([top, *self._to_resume(), *games, *results], theme.width.page)

    def enter(self) -> None:
        super().enter()
        self.reveal(self.first_focus)

    def _to_resume(self) -> Iterator[QWidget]:
        theme, say, tiles = self.look.theme, self.look.say, []
        for one in self._paused:
            name = say("games.resume", name=say(f"games.name.{one.game}"))
            level, resume = say("practice.level", level=one.level), partial(self._play, one.game, one.level)
            tiles.append(Tile(theme, name, resume, subtitle=level, picture=self._picture(one.game)))
            tiles[-1].setObjectName(f"resume-{one.game}-{one.level}")
        if tiles:
            yield heading(theme, say("games.paused"))
            yield self._grid(tiles)
            yield from fold(self.look, tiles[_MOST_OFFERED:])

    def _skill(self, skill: Skill) -> Iterator[QWidget]:
        theme, say = self.look.theme, self.look.say
        yield Column(
            [heading(theme, say(f"games.skill.{skill}")), aside(theme, say(f"games.trains.{skill}"))], 0
        )
        yield self._grid([self._tile(game.id) for game in GAMES.values() if game.skill == skill])

    def _grid(self, tiles: Sequence[Tile]) -> QWidget:
        theme = self.look.theme
        return Grid(tiles, theme.space.gap, theme.width.tile + theme.space.target)

    def _tile(self, game: str) -> Tile:
        theme, say, best = self.look.theme, self.look.say, self._figures.get(game, GameFigures()).top_level
        paused = sorted({one.level for one in self._paused if one.game == game})
        notes = [say("games.best", level=best)] if best in LEVELS else []
        notes += [say("games.paused_at", count=len(paused), levels=", ".join(map(str, paused)))] * bool(
            paused
        )
        tile = Tile(
            theme,
            say(f"games.name.{game}"),
            partial(_at_chosen_level, self._play, game, self._choice),
            subtitle=say(f"games.about.{game}"),
            caption=". ".join(notes),
            mark=Mark.TICK if best in LEVELS else None,
            caption_colour=theme.colours.good if best in LEVELS else None,
            picture=self._picture(game),
        )
        tile.setObjectName(game)
        if game == self._choice.game:
            self.first_focus = tile
        return tile

    def _picture(self, game: str) -> Picture:
        theme = self.look.theme
        return Picture(
            emblem_side(theme), partial(draw_emblem, theme, game, theme.tone(_TONES[GAMES[game].skill]))
        )


def _at_chosen_level(play: Callable[[str, int], None], game: str, choice: Choice) -> None:
    play(game, choice.level)
