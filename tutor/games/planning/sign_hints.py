"""The deductions of "make the number": the results that a sign leaves within reach."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutor.games.board import State, with_value
from tutor.games.game import Argument, Deduction
from tutor.games.planning.expressions import signed
from tutor.games.planning.words import Words, one_of
from tutor.logic.finite import Row

FEW_RESULTS = 4


@dataclass(frozen=True)
class SignFinder:
    gaps: tuple[int, ...]
    signs: Row
    values: Mapping[Row, int]  # of every way to fill the gaps that the rules allow
    target: int
    words: Words
    unlawful: str  # the message for a sign that leaves no such way

    def hint(self, state: State) -> Deduction:
        words, say = self.words, self.words.say
        made = [(place, state[gap]) for place, gap in enumerate(self.gaps) if state[gap]]
        ways = {row: value for row, value in self.values.items() if all(row[at] == sign for at, sign in made)}
        results = {
            gap: {
                sign: sorted({value for row, value in ways.items() if row[place] == sign})
                for sign in self.signs
            }
            for place, gap in enumerate(self.gaps)
            if not state[gap]
        }
        gap = min(results, key=lambda gap: self._effort(results[gap]))
        working = [sign for sign in self.signs if self.target in results[gap][sign]]
        reasons = [say("planning.make.target", target=self.target)]
        filled = tuple(at for at in self.gaps if state[at])
        if filled:
            reasons.append(
                say("planning.hint.known", entries=words.entries((at, state[at]) for at in filled))
            )
        if unlawful := [sign for sign, its in results[gap].items() if not its]:
            reasons.append(say(self.unlawful, signs=one_of(unlawful, say)))
        reasons += [
            self._why_not(sign, its) for sign, its in results[gap].items() if its and sign not in working
        ]
        if len(working) > 1:
            reasons.append(say("planning.make.several", signs=one_of(working, say)))
        conclusion = words.phrase("conclusion" if len(working) == 1 else "suggestion", gap, value=working[0])
        return Deduction(
            Argument(conclusion, tuple(reasons), (gap,), filled), with_value(state, gap, working[0])
        )

    def _effort(self, results: Mapping[str, list[int]]) -> tuple[int, int]:
        """A forced sign is easiest, and more so where the others fall short or overshoot whatever follows."""
        working = sum(self.target in its for its in results.values())
        return working, sum(len(its) for its in results.values() if its and its[0] < self.target < its[-1])

    def _why_not(self, sign: str, results: list[int]) -> str:
        say = self.words.say
        if len(results) <= FEW_RESULTS:
            listed = one_of(map(signed, results), say)
            return say("planning.make.results", sign=sign, count=len(results), results=listed)
        if results[0] > self.target:
            return say("planning.make.at_least", sign=sign, value=signed(results[0]))
        if results[-1] < self.target:
            return say("planning.make.at_most", sign=sign, value=signed(results[-1]))
        below = max(result for result in results if result < self.target)
        above = min(result for result in results if result > self.target)
        return say("planning.make.nearest", sign=sign, below=signed(below), above=signed(above))
