"""Shows that a wrong option is false, without reaching the key."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.questions.puzzles.grids.clues import Clue, Layout
from tutor.questions.puzzles.grids.deducing import Deduction, Sheet, Solver

_SHORT = 6


@dataclass(frozen=True)
class Refutation:
    steps: Sequence[Deduction]  # the last is the dead end
    supposed: bool  # it starts by taking the option to be true


class Refuter:
    def __init__(self, layout: Layout, clues: Sequence[Clue], key: Clue) -> None:
        self._layout, self._clues, self._key = layout, clues, key
        self._direct = Solver(layout, clues, key)

    def refute(self, option: Clue) -> Refutation | None:
        """Directly if that is short; else the shorter way, of those that keep the key hidden."""
        direct = self._discreet(self._direct.refutation_of(option), supposed=False)
        if direct and len(direct.steps) <= _SHORT:
            return direct
        supposing = Solver(self._layout, [*self._clues, option], self._key)
        ways = filter(None, (direct, self._discreet(supposing.contradiction(), supposed=True)))
        return min(ways, key=lambda one: len(one.steps), default=None)

    def _discreet(self, steps: Sequence[Deduction] | None, *, supposed: bool) -> Refutation | None:
        return Refutation(steps, supposed) if steps and self._hides(steps) else None

    def _hides(self, steps: Sequence[Deduction]) -> bool:
        sheet = Sheet(self._layout)
        for step in steps[:-1]:
            sheet.mark(step.finding)
            if sheet.shows(self._key):
                return False
        return True
