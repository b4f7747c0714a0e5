"""Finds the next value as a person does: by ruling candidates out, one rule or clue at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, count, groupby

from tutor.games.board import EMPTY, State, with_value
from tutor.games.planning.judging import minimal
from tutor.games.planning.puzzle import Clue, Group, Puzzle
from tutor.games.planning.tables import Table

Remaining = list[frozenset[str]]


@dataclass(frozen=True, eq=False)
class Reading:
    """One clue, or two taken together, with the repeats that a group forbids left out."""

    clues: tuple[Clue, ...]
    table: Table
    with_repeats: Table


@dataclass(frozen=True)
class Taken:
    """A value that is in a group is ruled out for the group's other cells."""

    group: Group
    cell: int
    value: str


@dataclass(frozen=True)
class Narrowed:
    """A clue rules some values out for one cell."""

    reading: Reading
    cell: int


@dataclass(frozen=True)
class Placement:
    cell: int
    value: str
    only_place_in: Group | None = None  # otherwise it is the cell's only candidate


@dataclass(frozen=True)
class Chain:
    taken: tuple[Taken, ...]
    narrowed: tuple[Narrowed, ...]
    placement: Placement

    @property
    def effort(self) -> int:
        groups = {step.group.cells for step in self.taken}
        clues = sum(len(reading.clues) ** 2 for reading, _ in groupby(step.reading for step in self.narrowed))
        return 2 * len(groups) + 2 * clues + len(self.narrowed) + bool(self.placement.only_place_in)


class Eliminator:
    def __init__(self, puzzle: Puzzle, *, pairs: bool = False) -> None:
        """With `pairs`, two clues over the same cells are read together when no single one helps."""
        self.puzzle = puzzle
        self._groups = [group for group in puzzle.constraints if isinstance(group, Group)]
        self._domains = [frozenset(values) for values in puzzle.domains]
        self._singles = [self._reading(clue) for clue in puzzle.constraints if isinstance(clue, Clue)]
        self._uses_pairs = pairs

    def reach(self, state: State, rounds: int, goal: int | None = None) -> State:
        """How far deductions get, if each may go through the clues so many times. They stop at the goal."""
        while not (all(state) if goal is None else state[goal]):
            placements = self._search(state, range(rounds))[0]
            if not placements:
                break
            for placement in placements:
                state = with_value(state, placement.cell, placement.value)
        return state

    def emptied(self, order: Iterable[int], blanks: int) -> State:
        """The puzzle's full start, less up to so many cells, each of which can be deduced again."""
        state = self.puzzle.start
        for cell in order:
            emptier = with_value(state, cell, EMPTY)
            if emptier.count(EMPTY) <= blanks and self.reach(emptier, rounds=1, goal=cell)[cell]:
                state = emptier
        return state

    def easiest(self, state: State) -> Chain:
        placements, narrowed, remaining = self._search(state, count())
        if narrowed:  # a value that lies one round deeper may still take fewer clues
            narrowed += _narrow(self._singles, remaining)
            placements = list(self._placements(state, remaining))
        chains = (self._chain(state, narrowed, placement) for placement in placements)
        return min(chains, key=lambda chain: chain.effort)

    def after_taken(self, state: State, taken: Iterable[Taken]) -> Remaining:
        remaining = [frozenset([value]) if value else self._domains[at] for at, value in enumerate(state)]
        for step in taken:
            for cell in step.group.cells:
                if cell != step.cell and step.value in remaining[cell]:
                    remaining[cell] -= {step.value}
        return remaining

    def entries_used(self, state: State, chain: Chain) -> list[int]:
        """The filled cells that the chain's clues rest on."""
        read = sorted({cell for step in chain.narrowed for cell in step.reading.table.cells if state[cell]})

        def enough(kept: list[int]) -> bool:
            fewer = tuple(EMPTY if at in read and at not in kept else value for at, value in enumerate(state))
            return self._proves(fewer, chain)

        return minimal(read, enough)

    def _reading(self, clue: Clue) -> Reading:
        table = clue.table
        for cell, other in combinations(clue.cells, 2):
            if any(cell in group.cells and other in group.cells for group in self._groups):
                table = table.without_repeats(cell, other)
        return Reading((clue,), table, clue.table)

    @cached_property
    def _pairs(self) -> list[Reading]:
        pairs = []
        for first, second in combinations(self._singles if self._uses_pairs else (), 2):
            if (first.table.cells, first.table.space) == (second.table.cells, second.table.space):
                both = replace(first.table, allowed=first.table.allowed & second.table.allowed)
                pairs.append(Reading(first.clues + second.clues, both, both))
        return pairs

    def _taken(self, state: State, groups: Iterable[Group]) -> list[Taken]:
        return [Taken(group, cell, state[cell]) for group in groups for cell in group.cells if state[cell]]

    def _search(
        self, state: State, rounds: Iterable[int]
    ) -> tuple[list[Placement], list[Narrowed], Remaining]:
        remaining = self.after_taken(state, self._taken(state, self._groups))
        narrowed: list[Narrowed] = []
        placements = list(self._placements(state, remaining))
        for _ in rounds:
            if placements:
                break
            steps = _narrow(self._singles, remaining) or _narrow(self._pairs, remaining)
            if not steps:
                break
            narrowed += steps
            placements = list(self._placements(state, remaining))
        return placements, narrowed, remaining

    def _placements(self, state: State, remaining: Remaining) -> Iterator[Placement]:
        for cell, values in enumerate(remaining):
            if not state[cell] and len(values) == 1:
                yield Placement(cell, min(values))
        for group in self._groups:
            empty = [cell for cell in group.cells if not state[cell]]
            for value in group.values if group.uses_every_value and len(empty) > 1 else ():
                places = [cell for cell in empty if value in remaining[cell]]
                if len(places) == 1:
                    yield Placement(places[0], value, group)

    def _chain(self, state: State, narrowed: Sequence[Narrowed], placement: Placement) -> Chain:
        group = placement.only_place_in
        relevant = {cell for cell in group.cells if not state[cell]} if group else {placement.cell}
        steps: list[Narrowed] = []
        for step in reversed(narrowed):
            if step.cell in relevant:
                steps.append(step)
                relevant.update(cell for cell in step.reading.table.cells if not state[cell])
        groups = [group for group in self._groups if not relevant.isdisjoint(group.cells)]
        groups.sort(key=lambda group: sum(bool(state[cell]) for cell in group.cells))  # the fullest stay
        taken = [
            step for step in self._taken(state, groups) if not group or steps or step.value == placement.value
        ]
        chain = Chain(tuple(taken), tuple(reversed(steps)), placement)
        steps = minimal(steps, lambda rest: self._proves(state, replace(chain, narrowed=tuple(rest[::-1]))))
        chain = replace(chain, narrowed=tuple(reversed(steps)))
        taken = minimal(taken, lambda rest: self._proves(state, replace(chain, taken=tuple(rest))))
        return replace(chain, taken=tuple(taken))

    def _proves(self, state: State, chain: Chain) -> bool:
        remaining = self.after_taken(state, chain.taken)
        for step in chain.narrowed:
            remaining[step.cell] = step.reading.table.supported(remaining)[step.cell]
        placement = chain.placement
        if group := placement.only_place_in:
            return not any(
                placement.value in remaining[cell] for cell in group.cells if cell != placement.cell
            )
        return len(remaining[placement.cell]) == 1


def _narrow(readings: Iterable[Reading], remaining: Remaining) -> list[Narrowed]:
    """Each reading sees the candidates as they were before this round, so a round is one step deep."""
    before = list(remaining)
    steps = []
    for reading in readings:
        for cell, values in reading.table.supported(before).items():
            if values != before[cell]:
                remaining[cell] &= values
                steps.append(Narrowed(reading, cell))
    return steps
