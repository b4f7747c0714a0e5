"""The clues of one puzzle, and what they settle."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations

from tutor.logic.asp.programs import Ask, fits
from tutor.questions.puzzles.ordering.facts import Cases, Fact, Space


class Board:
    def __init__(self, space: Space, clues: tuple[Fact, ...]) -> None:
        self.space, self.clues = space, clues
        self.cases = space.meeting(clues)

    @property
    def count(self) -> int:
        return self.space.distinct(self.cases).bit_count()

    def fits(self, ask: Ask, fact: Fact) -> bool:
        true = self.cases & self.space.where(fact)
        return bool(self.cases) and fits(ask, sometimes=bool(true), always=true == self.cases)

    def is_open(self, fact: Fact) -> bool:
        return self.cases & self.space.where(fact) not in (0, self.cases)

    def replacing(self, position: int, *readings: Fact) -> "Board":
        return Board(self.space, (*self.clues[:position], *readings, *self.clues[position + 1 :]))

    def core(self, fact: Fact) -> tuple[int, ...]:
        """The fewest clues that make the fact certainly true or certainly false; none if it is open."""
        true = self.space.where(fact)
        return next((clues for clues, cases in self._subsets if cases & true in (0, cases)), ())

    def settling(self, fact: Fact) -> Iterator[tuple[tuple[int, ...], Cases]]:
        """Every choice of clues that does so, the fewest first, with the cases that it leaves."""
        true = self.space.where(fact)
        return ((clues, cases) for clues, cases in self._subsets if cases & true in (0, cases))

    def forcing(self, wanted: Cases) -> tuple[int, ...]:
        """The fewest clues that leave none but those cases."""
        return next(clues for clues, cases in self._subsets if cases & wanted == cases)

    @cached_property
    def _subsets(self) -> list[tuple[tuple[int, ...], Cases]]:
        positions = range(len(self.clues))
        subsets = (chosen for size in positions for chosen in combinations(positions, size + 1))
        return [(chosen, self.space.meeting(self.clues[at] for at in chosen)) for chosen in subsets]
