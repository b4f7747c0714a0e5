"""The deductions for queens: the last free square of a line or zone, and squares that would block one."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.games.board import State
from tutor.games.game import Argument, Deduction
from tutor.games.planning import squares
from tutor.games.planning.marks import CROSS, marked
from tutor.games.planning.words import Words
from tutor.wording.text import capitalised

QUEEN, WALL = "Q", "#"


@dataclass(frozen=True)
class Unit:
    """A row, a column or a zone, which has one queen."""

    where: str
    cells: squares.Line


@dataclass(frozen=True)
class Finding:
    unit: Unit
    free: list[int]  # where the unit's queen can still go
    cells: list[int]
    value: str


class QueenFinder:
    def __init__(self, size: int, units: Sequence[Unit], words: Words) -> None:
        self.units, self.words = units, words
        self.excluded: list[set[int]] = [set() for _ in range(size * size)]  # by a queen on each cell
        for line in (*(unit.cells for unit in units), *squares.diagonals(size)):
            for cell in line:
                self.excluded[cell].update(line)

    def solves(self, state: State) -> bool:
        while (finding := self.easiest(state)) and finding.cells:
            state = marked(state, finding.cells, finding.value)
        return all(any(state[at] == QUEEN for at in unit.cells) for unit in self.units)

    def hint(self, state: State) -> Deduction:
        finding = self.easiest(state)
        if finding is None:
            raise ValueError("no queen is left to find")
        words, say, unit = self.words, self.words.say, finding.unit
        lost = [at for at in unit.cells if not state[at] and at not in finding.free]
        queens = [
            at for at, value in enumerate(state) if value == QUEEN and self.excluded[at].intersection(lost)
        ]
        reasons = [say("planning.queens.one", where=unit.where)]
        if queens:
            places = words.series([words.cells[at] for at in queens])
            reasons.append(say("planning.queens.excluded_by", count=len(queens), cells=places))
        free = words.series([words.cells[at] for at in finding.free])
        reasons.append(
            capitalised(say("planning.queens.free", count=len(finding.free), where=unit.where, cells=free))
        )
        cells = words.series([words.cells[at] for at in finding.cells])
        if finding.value == QUEEN:
            conclusion, grounds = say("planning.queens.here", cell=cells), queens
        else:
            conclusion = say("planning.queens.not_here", count=len(finding.cells), cells=cells)
            reasons.append(say("planning.queens.would_block", count=len(finding.cells), where=unit.where))
            grounds = sorted(queens + finding.free)
        argument = Argument(conclusion, tuple(reasons), tuple(finding.cells), tuple(grounds))
        return Deduction(argument, marked(state, finding.cells, finding.value))

    def free(self, state: State) -> set[int]:
        """The empty squares that no queen excludes."""
        taken = (self.excluded[at] for at, value in enumerate(state) if value == QUEEN)
        return {at for at, value in enumerate(state) if not value}.difference(*taken)

    def easiest(self, state: State) -> Finding | None:
        """A unit with no square left comes first, as a finding with no cells."""
        queens, free = {at for at, value in enumerate(state) if value == QUEEN}, self.free(state)
        waiting = [unit for unit in self.units if queens.isdisjoint(unit.cells)]
        options = [(unit, [at for at in unit.cells if at in free]) for unit in waiting]
        options.sort(key=lambda option: (len(option[1]), sum(not state[at] for at in option[0].cells)))
        for unit, places in options:
            if len(places) <= 1:
                return Finding(unit, places, places, QUEEN)
            if blocking := free.intersection(*(self.excluded[at] for at in places)).difference(unit.cells):
                return Finding(unit, places, sorted(blocking), CROSS)
        return None
