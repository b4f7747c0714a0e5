"""How the rule games have gone, with answer and process kept apart."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from tutor.store.records import PlayScore


@dataclass(frozen=True)
class GameFigures:
    plays: int = 0  # with at least one check or hint
    solved: int = 0
    answers: int = 0  # plays whose first whole answer was right
    process_total: int = 0
    hints: int = 0
    top_level: int = -1  # the highest that was solved

    def __add__(self, other: "GameFigures") -> "GameFigures":
        return GameFigures(
            self.plays + other.plays,
            self.solved + other.solved,
            self.answers + other.answers,
            self.process_total + other.process_total,
            self.hints + other.hints,
            max(self.top_level, other.top_level),
        )

    @property
    def process(self) -> int:
        """The mean, in percent."""
        return round(self.process_total / max(1, self.plays))


ByGame = Mapping[str, GameFigures]


def by_game(results: Iterable[PlayScore]) -> ByGame:
    return merged(
        {
            one.game: GameFigures(
                1, one.solved, bool(one.answer), one.process, one.hints, one.level if one.solved else -1
            )
        }
        for one in results
    )


def merged(some: Iterable[ByGame]) -> ByGame:
    found: dict[str, GameFigures] = defaultdict(GameFigures)
    for games in some:
        for game, figures in games.items():
            found[game] += figures
    return dict(found)


def overall(games: ByGame) -> GameFigures:
    return sum(games.values(), GameFigures())
