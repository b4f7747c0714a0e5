"""Results of the rule games in words, for students and teachers alike."""

from collections.abc import Iterator

from tutor.base.messages import Messages
from tutor.reports.games import ByGame, GameFigures


def named_games(games: ByGame, say: Messages) -> list[tuple[str, GameFigures]]:
    """In the order of their names. A game of a later release goes by its id."""
    return sorted(
        ((say.get(f"games.name.{game}") or game, one) for game, one in games.items()),
        key=lambda pair: pair[0],
    )


def figure_pairs(figures: GameFigures, say: Messages) -> Iterator[tuple[str, str]]:
    yield say("games.score.process"), f"{figures.process}%"
    yield say("games.score.answers"), say("ui.progress.of", right=figures.answers, total=figures.plays)
    yield say("games.score.solved"), say("ui.progress.of", right=figures.solved, total=figures.plays)
    yield say("games.score.top_level"), str(figures.top_level) if figures.solved else "–"
    yield say("games.score.hints"), str(figures.hints)
