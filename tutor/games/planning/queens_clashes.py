"""A dead end among the queens, as a player would show it: two that attack, or a line with no square left."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import isqrt

from tutor.games.board import State
from tutor.games.game import Argument, Sketch
from tutor.games.planning.judging import minimal
from tutor.games.planning.marks import CROSS, marked
from tutor.games.planning.queens_hints import QUEEN, Finding, QueenFinder
from tutor.wording.text import capitalised


@dataclass(frozen=True)
class QueenRefuter:
    finder: QueenFinder
    start: State

    def refute(self, state: State) -> Argument:
        queens = [at for at, value in enumerate(state) if value == QUEEN]
        pairs = [pair for pair in combinations(queens, 2) if pair[1] in self.finder.excluded[pair[0]]]
        return self._attack(state, pairs[0]) if pairs else self._no_room(state)

    def _attack(self, state: State, pair: tuple[int, int]) -> Argument:
        words, say = self.finder.words, self.finder.words.say
        unit = next((unit for unit in self.finder.units if set(pair) <= set(unit.cells)), None)
        where = unit.where if unit else say("planning.queens.on_a_diagonal")
        return Argument(
            say("planning.queens.attack", where=where, cells=words.series([words.cells[at] for at in pair])),
            (say("planning.queens.one", where=where) if unit else say("planning.queens.diagonals"),),
            tuple(at for at in pair if not self.start[at]),
            tuple(at for at in pair if self.start[at]),
            Sketch(state, lines=(pair,)),
        )

    def _no_room(self, state: State) -> Argument:
        def keeping(cells: Sequence[int]) -> State:
            return tuple(value if at in cells else self.start[at] for at, value in enumerate(state))

        chain = self._chain(state)
        chain = [*minimal(chain[:-1], lambda rest: self._holds(state, [*rest, chain[-1]])), chain[-1]]
        entered = [at for at, value in enumerate(state) if value != self.start[at]]
        entered.sort(key=lambda at: state[at] == QUEEN)  # a queen explains more than the crosses around her
        blamed = sorted(minimal(entered, lambda rest: self._holds(keeping(rest), chain)))
        words, say, dead = self.finder.words, self.finder.words.say, chain[-1].unit
        conclusion = say(
            "planning.queens.no_room",
            where=dead.where,
            entries=words.entries((at, state[at]) for at in blamed),
        )
        sketch = self._sketch(state, keeping(blamed), chain)
        grounds = tuple(at for at in dead.cells if at not in blamed)
        return Argument(conclusion, tuple(self._reasons(chain, sketch)), tuple(blamed), grounds, sketch)

    def _chain(self, state: State) -> list[Finding]:
        """The hints' deductions solve the start, so from a wrong entry they end in a unit with no square."""
        chain = []
        while finding := self.finder.easiest(state):
            chain.append(finding)
            if not finding.cells:
                return chain
            state = marked(state, finding.cells, finding.value)
        raise ValueError("this is not a dead end")

    def _holds(self, state: State, chain: Sequence[Finding]) -> bool:
        for finding in chain:
            if not self.finder.free(state).intersection(finding.unit.cells) <= set(finding.free):
                return False
            state = marked(state, finding.cells, finding.value)
        return True

    def _reasons(self, chain: Sequence[Finding], sketch: Sketch) -> Iterator[str]:
        words, say = self.finder.words, self.finder.words.say
        for number, finding in enumerate(chain[:-1], 1):
            yield say(
                "planning.queens.forced" if finding.value == QUEEN else "planning.queens.lost",
                number=number,
                where=finding.unit.where,
                count=len(finding.cells),
                cells=words.series([words.cells[at] for at in finding.cells]),
            )
        yield capitalised(say("planning.queens.all_excluded", where=chain[-1].unit.where))
        if zoned := [words.cells[at] for _, at in sketch.dashed]:
            yield say("planning.queens.zone_taken", count=len(zoned), cells=words.series(zoned))

    def _sketch(self, state: State, blamed: State, chain: Sequence[Finding]) -> Sketch:
        order = {at: number for number, finding in enumerate(chain, 1) for at in finding.cells}
        values = {at: finding.value for finding in chain for at in finding.cells}
        queens = [at for at, value in enumerate(blamed) if values.get(at, value) == QUEEN]
        lines, dashed, size = [], [], isqrt(len(state))
        for cell in (at for at in chain[-1].unit.cells if not blamed[at] and at not in values):
            values[cell] = CROSS
            apart = {at: _apart(at, cell, size) for at in queens if cell in self.finder.excluded[at]}
            if in_line := [
                at for at, (down, across) in apart.items() if down == across or 0 in (down, across)
            ]:
                lines.append((min(in_line, key=lambda at: max(apart[at])), cell))
            else:
                dashed += [(at, cell) for at in apart][:1]
        pencilled = {at: value for at, value in values.items() if not state[at]}
        return Sketch(state, pencilled, order, tuple(lines), tuple(dashed))


def _apart(first: int, second: int, size: int) -> tuple[int, int]:
    """Down and across."""
    return abs(first // size - second // size), abs(first % size - second % size)
