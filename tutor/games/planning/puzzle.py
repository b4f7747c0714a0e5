"""A planning puzzle: cells with finite domains, and constraints that know their own words."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from tutor.games.board import State
from tutor.games.planning.tables import Candidates, Table
from tutor.logic.finite import Count, Entry, FiniteSolver, OneOf, Part, Row


@dataclass(frozen=True)
class Group:
    """Cells whose values all differ."""

    words: str
    where: str  # "in row 2"
    cells: tuple[int, ...]
    values: Row

    @property
    def uses_every_value(self) -> bool:
        return len(self.cells) == len(self.values)

    @property
    def parts(self) -> tuple[Part, ...]:
        least = int(self.uses_every_value)
        return tuple(Count(tuple((cell, value) for cell in self.cells), least, 1) for value in self.values)


@dataclass(frozen=True)
class Clue:
    """Any relation between a few cells."""

    words: str
    table: Table
    # For a hint, sentences that lead from the clue to its effect, given the candidates before and after.
    workings: Callable[[Candidates, Candidates], Iterable[str]] | None = field(default=None, compare=False)
    shown_at: tuple[int, ...] = ()  # the cell that has the clue, if it is on the board

    @property
    def cells(self) -> tuple[int, ...]:
        return self.table.cells

    @property
    def parts(self) -> tuple[Part, ...]:
        return (OneOf(self.cells, self.table.rows),)


@dataclass(frozen=True)
class Quota:
    """Exactly so many of the cells hold the piece."""

    words: str
    piece: str
    cells: tuple[int, ...]
    number: int
    shown_at: tuple[int, ...] = ()  # the cell that has the number, if it is on the board

    @property
    def parts(self) -> tuple[Part, ...]:
        return (Count(tuple((cell, self.piece) for cell in self.cells), self.number, self.number),)


@dataclass(frozen=True)
class Apart:
    """No line holds two pieces."""

    words: str
    piece: str
    lines: tuple[tuple[int, ...], ...]

    @property
    def cells(self) -> tuple[int, ...]:
        return tuple(sorted({cell for line in self.lines for cell in line}))

    @property
    def parts(self) -> tuple[Part, ...]:
        return tuple(Count(tuple((cell, self.piece) for cell in line), 0, 1) for line in self.lines)


Constraint = Group | Clue | Quota | Apart


@dataclass(frozen=True)
class Puzzle:
    domains: tuple[Row, ...]  # a cell that takes no part, such as a wall, has a single value
    constraints: tuple[Constraint, ...]
    start: State

    @cached_property
    def solver(self) -> FiniteSolver:
        return FiniteSolver(self.domains, (constraint.parts for constraint in self.constraints))

    def entries(self, state: State) -> list[Entry]:
        return [(cell, value) for cell, value in enumerate(state) if value and len(self.domains[cell]) > 1]

    def solutions(self, most: int, without: Iterable[Constraint] = ()) -> list[State] | None:
        """None if there are more than `most`."""
        ignored = list(without)
        active = [at for at, constraint in enumerate(self.constraints) if constraint not in ignored]
        return self.solver.solutions(self.entries(self.start), active, most)

    def needs(self, constraints: Iterable[Constraint]) -> bool:
        """Whether there would be several solutions without them."""
        return self.solutions(1, constraints) is None

    def only_solution(self) -> State:
        solutions = self.solutions(1)
        if not solutions:
            raise ValueError("the puzzle does not have exactly one solution")
        return solutions[0]

    def narrowing(self, rules: int) -> list[list[Row]]:
        """The possible values of each cell after each clue, where the clues follow so many rules."""
        return [self.solver.possible(range(end + 1)) for end in range(rules, len(self.constraints))]


def settled(possible: Iterable[Row]) -> list[str]:
    return [values[0] if len(values) == 1 else "*" for values in possible]
