"""Results of the rule games, as both the student and the teacher see them."""

from collections.abc import Iterator, Sequence

from PySide6.QtWidgets import QWidget

from tutor.app.text.games import figure_pairs
from tutor.reports.games import GameFigures
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid
from tutor.ui.widgets.figures_card import FiguresCard
from tutor.ui.widgets.text import aside, heading


def game_results(look: Look, named: Sequence[tuple[str, GameFigures]]) -> Iterator[QWidget]:
    theme, say = look.theme, look.say
    if named:
        cards = (
            FiguresCard(theme, name, list(figure_pairs(one, say)), one.process / 100) for name, one in named
        )
        yield heading(theme, say("games.results"))
        yield aside(theme, say("games.score.about"))
        yield Grid(cards, theme.space.gap, theme.width.tile, 4)
