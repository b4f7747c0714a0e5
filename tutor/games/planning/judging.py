"""Judges a board, and explains a dead end by entries and constraints of which none is spare."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from tutor.games.board import State
from tutor.games.game import Argument, Deduction, Verdict
from tutor.games.planning.puzzle import Clue, Puzzle, Quota
from tutor.games.planning.words import Words
from tutor.logic.finite import Entry

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class PuzzleSolver:
    puzzle: Puzzle
    solutions: Sequence[State]
    words: Words
    deduce: Callable[[State], Deduction]
    piece: str | None = None  # where there is one, a board is complete once all are placed
    refute: Callable[[State], Argument] | None = None  # a game's own account of a dead end

    def hint(self, state: State) -> Deduction:
        return self.deduce(state)

    def judge(self, state: State) -> Verdict:
        entries = self.puzzle.entries(state)
        differences = (
            tuple(cell for cell, value in entries if value != solution[cell]) for solution in self.solutions
        )
        wrong = min(differences, key=len)
        complete = all(state)
        if self.piece:
            complete = complete or state.count(self.piece) >= self.solutions[0].count(self.piece)
        if not wrong:
            return Verdict(complete, wrong, None)
        return Verdict(complete, wrong, self.refute(state) if self.refute else self._clash(entries, wrong))

    def _clash(self, entries: list[Entry], wrong: tuple[int, ...]) -> Argument:
        # Constraints are cut down first: one wrong entry against every rule is minimal too, and says nothing.
        puzzle, say = self.puzzle, self.words.say
        active = self._few_constraints(entries, wrong)
        entries = self._few_entries(entries, active)
        made = [entry for entry in entries if not puzzle.start[entry[0]]]
        given = [entry for entry in entries if puzzle.start[entry[0]]]
        reasons = [puzzle.constraints[at].words for at in sorted(active)]
        if given:
            reasons.append(say("planning.clash.given", entries=self.words.entries(given)))
        if len(active) > 1:
            reasons.append(say("planning.clash.cannot"))
        elif isinstance(only := puzzle.constraints[active[0]], Clue) and len(entries) < len(only.cells):
            reasons.append(say("planning.clash.whatever"))
        key = "planning.clash.direct" if len(active) == 1 else "planning.clash.indirect"
        cells = tuple(cell for cell, _ in made)
        grounds = {cell for cell, _ in given}
        for constraint in (puzzle.constraints[at] for at in active):
            grounds.update(constraint.shown_at if isinstance(constraint, Quota | Clue) else ())
        return Argument(
            say(key, count=len(made), entries=self.words.entries(made)),
            tuple(reasons),
            cells,
            tuple(sorted(grounds)),
        )

    def _few_constraints(self, entries: list[Entry], wrong: tuple[int, ...]) -> list[int]:
        constraints, allows = self.puzzle.constraints, self.puzzle.solver.allows
        scopes = [set(constraint.cells) for constraint in constraints]
        near = [at for at, scope in enumerate(scopes) if not scope.isdisjoint(wrong)]
        for at in near:
            if not allows(entries, [at]):
                return [at]
        around = set().union(*(scopes[at] for at in near))
        beside = [at for at, scope in enumerate(scopes) if at not in near and not scope.isdisjoint(around)]
        far = [at for at in range(len(scopes)) if at not in near and at not in beside]
        # Which constraints survive depends on the order in which they are dropped, so try a few.
        orders = [far + beside + near, far + beside[::-1] + near[::-1], (far + beside + near)[::-1]]
        return min((minimal(order, lambda rest: not allows(entries, rest)) for order in orders), key=len)

    def _few_entries(self, entries: list[Entry], active: list[int]) -> list[Entry]:
        own_first = sorted(entries, key=lambda entry: bool(self.puzzle.start[entry[0]]))
        return sorted(minimal(own_first, lambda rest: not self.puzzle.solver.allows(rest, active)))


def minimal(items: Sequence[_Item], enough: Callable[[list[_Item]], bool]) -> list[_Item]:
    """Drops each item in turn, if the rest are still enough."""
    kept = list(items)
    at = 0
    while at < len(kept):
        rest = kept[:at] + kept[at + 1 :]
        if enough(rest):
            kept = rest
        else:
            at += 1
    return kept
