"""Draws true statements about some different numbers, until small deductions give every number away."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import permutations
from random import Random
from string import ascii_uppercase

from tutor.base.messages import Messages
from tutor.games.board import EMPTY
from tutor.games.planning.elimination import Eliminator
from tutor.games.planning.judging import minimal
from tutor.games.planning.puzzle import Clue, Group, Puzzle
from tutor.games.planning.squares import numbers_to
from tutor.games.planning.tables import Table, table_of_numbers

ROUNDS = 2  # how deep a deduction may have to go


@dataclass(frozen=True)
class Relation:
    """`value` is the number that the text gives, or the truth of a text that gives none."""

    text: str
    letters: int
    value: Callable[..., int]


@dataclass(frozen=True)
class Statement:
    kind: int
    relation: Relation
    value: int
    table: Table

    @property
    def letters(self) -> list[str]:
        return [ascii_uppercase[cell] for cell in self.table.cells]


@dataclass(frozen=True)
class Unknowns:
    """The letters from A, which stand for different numbers from 1."""

    count: int
    largest: int
    kinds: tuple[tuple[Relation, ...], ...]  # an instance has a statement of each

    @property
    def letters(self) -> str:
        return ascii_uppercase[: self.count]

    def statements(self, rng: Random) -> list[Statement]:
        drawn: list[Statement] = []
        while len(drawn) < 2 or len({statement.kind for statement in drawn}) < len(self.kinds):
            drawn = self._draw(rng)
        return drawn

    def puzzle(self, different: str, clues: Sequence[Clue]) -> Puzzle:
        values = numbers_to(self.largest)
        group = Group(different, "", tuple(range(self.count)), values)
        return Puzzle((values,) * self.count, (group, *clues), (EMPTY,) * self.count)

    def _draw(self, rng: Random) -> list[Statement]:
        """With none to spare; none at all if they do not settle every letter."""
        numbers = rng.sample(range(1, self.largest + 1), self.count)
        drawn = (self._statement(at % len(self.kinds), numbers, rng) for at in range(self.count + 3))
        on_other_letters = {frozenset(statement.table.cells): statement for statement in drawn if statement}
        statements = sorted(on_other_letters.values(), key=lambda statement: statement.kind)
        if not self._are_enough(statements):
            return []
        needed = minimal(statements, self._are_enough)  # the plainer kinds are dropped first
        return rng.sample(needed, len(needed))

    def _are_enough(self, statements: list[Statement]) -> bool:
        puzzle = self.puzzle("", [Clue("", statement.table) for statement in statements])
        return all(Eliminator(puzzle).reach(puzzle.start, ROUNDS))

    def _statement(self, kind: int, numbers: list[int], rng: Random) -> Statement | None:
        relation = rng.choice(self.kinds[kind])
        fitting = [
            cells
            for cells in permutations(range(self.count), relation.letters)
            if relation.value(*(numbers[cell] for cell in cells)) > 0
        ]
        if not fitting:
            return None
        cells = rng.choice(fitting)
        value = relation.value(*(numbers[cell] for cell in cells))
        table = table_of_numbers(cells, numbers_to(self.largest), lambda *row: relation.value(*row) == value)
        return Statement(kind, relation, value, table)


def numbered_clues(
    statements: Sequence[Statement], text: Callable[[Statement], str], say: Messages
) -> list[Clue]:
    return [
        Clue(say("planning.clue", number=number, text=text(statement)), statement.table)
        for number, statement in enumerate(statements, 1)
    ]
