"""The deductions of Minesweeper: a count that is met, a count that needs every cell, and two that overlap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from tutor.games.board import State
from tutor.games.game import Argument, Deduction
from tutor.games.planning import squares
from tutor.games.planning.marks import CROSS, marked
from tutor.games.planning.puzzle import Quota
from tutor.games.planning.words import Words

MINE = "M"


@dataclass(frozen=True)
class Need:
    """What a quota still asks for."""

    quota: Quota
    cells: frozenset[int]
    mines: int


@dataclass(frozen=True)
class Finding:
    reason: str
    cells: frozenset[int]
    value: str
    needs: tuple[Need, ...] = ()
    beside: tuple[int, ...] = ()  # the mine that the cells touch


@dataclass(frozen=True)
class MineFinder:
    size: int
    quotas: Sequence[Quota]
    apart: bool  # no two mines share a side
    pairs: bool  # two quotas may be read together

    def solves(self, state: State) -> bool:
        while not all(state):
            needs = self._needs(state)
            findings = list(self._from_one(state, needs)) or list(self._from_two(needs))
            if not findings:
                return False
            for finding in findings:
                state = marked(state, finding.cells, finding.value)
        return True

    def hint(self, state: State, words: Words) -> Deduction:
        say, needs = words.say, self._needs(state)
        finding = next(self._from_one(state, needs), None) or next(self._from_two(needs))
        reasons, grounds = [], set(finding.beside)
        for need in finding.needs:
            grounds.update(need.quota.shown_at, (at for at in need.quota.cells if state[at] == MINE))
            reasons.append(need.quota.words)
            if len(finding.needs) > 1:
                cells = words.series([words.cells[at] for at in sorted(need.cells)])
                reasons[-1] += " " + say("planning.mines.still", count=need.mines, cells=cells)
        if finding.beside:
            reasons += [say("planning.mines.apart"), say(finding.reason, cell=words.cells[finding.beside[0]])]
        else:
            reasons.append(say(finding.reason, count=finding.needs[0].mines))
        found = tuple(sorted(finding.cells))
        conclusion = say(
            "planning.mines.here" if finding.value == MINE else "planning.mines.not_here",
            count=len(found),
            cells=words.series([words.cells[at] for at in found]),
        )
        argument = Argument(conclusion, tuple(reasons), found, tuple(sorted(grounds)))
        return Deduction(argument, marked(state, found, finding.value))

    def _needs(self, state: State) -> list[Need]:
        needs = []
        for quota in self.quotas:
            if cells := frozenset(at for at in quota.cells if not state[at]):
                found = [state[at] for at in quota.cells].count(MINE)
                needs.append(Need(quota, cells, quota.number - found))
        return needs

    def _from_one(self, state: State, needs: list[Need]) -> Iterator[Finding]:
        for need in needs:
            if need.mines == 0:
                reason = "planning.mines.met" if need.quota.number else "planning.mines.zero"
                yield Finding(reason, need.cells, CROSS, (need,))
            elif need.mines == len(need.cells):
                yield Finding("planning.mines.all_needed", need.cells, MINE, (need,))
        for mine in (at for at, value in enumerate(state) if self.apart and value == MINE):
            beside = squares.neighbours(mine, self.size, corners=False)
            if cells := frozenset(at for at in beside if not state[at]):
                yield Finding("planning.mines.beside", cells, CROSS, beside=(mine,))

    def _from_two(self, needs: list[Need]) -> Iterator[Finding]:
        local = sorted((need for need in needs if self.pairs), key=lambda need: len(need.cells))
        for first, second in permutations(local, 2):
            if first.cells.isdisjoint(second.cells) or not (others := second.cells - first.cells):
                continue
            if first.cells < second.cells and first.mines == second.mines:
                yield Finding("planning.mines.shared_suffice", others, CROSS, (first, second))
            elif second.mines - first.mines == len(others):
                yield Finding("planning.mines.shared_too_few", others, MINE, (first, second))
