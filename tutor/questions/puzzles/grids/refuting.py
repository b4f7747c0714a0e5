"""Shows that a wrong option is false, without reaching the key."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from tutor.questions.puzzles.grids.clues import ON_PLACES, Clue, Layout, denies_outright
from tutor.questions.puzzles.grids.deducing import Deduction, Sheet, Solver
from tutor.questions.puzzles.grids.search import narrowed
from tutor.questions.puzzles.grids.tracing import pinned_by

_SHORT = 3  # deductions
_FEW = 3  # clues


@dataclass(frozen=True)
class Refutation:
    steps: Sequence[Deduction]  # the last is the dead end
    supposed: bool  # it starts by taking the option to be true


class Refuter:
    def __init__(self, layout: Layout, clues: Sequence[Clue], key: Clue) -> None:
        self._layout, self._clues, self._key = layout, clues, key
        self._direct = Solver(layout, clues, key)
        # Half of a description is as good as the whole, where no other option has it.
        self._halves = [Clue("same", (key.items[0], one)) for one in key.items[1:] if key.kind == "both"]
        self._wary = cache(lambda half: Solver(layout, clues, half))

    def refute(self, option: Clue) -> Refutation | None:
        """The shortest way that keeps the key hidden, and a direct one if there is little in it."""
        everything = set(range(len(self._clues)))
        for at in (at for at in everything if denies_outright(self._clues[at], option)):
            alone = Solver(self._layout, [*self._clues, option], self._key, everything - {at})
            if way := self._discreet(alone.contradiction(), supposed=True):
                return way
        ways = [self._discreet(self._direct.refutation_of(option), supposed=False)]
        if not (ways[0] and len(ways[0].steps) <= _SHORT):
            layout, clues, unused = self._layout, self._clues, self._beside_the_point(option)
            ways += (
                []
                if not unused
                else [
                    self._discreet(
                        Solver(layout, clues, self._key, unused).refutation_of(option), supposed=False
                    ),
                    self._discreet(
                        Solver(layout, [*clues, option], self._key, unused).contradiction(), supposed=True
                    ),
                ]
            )
        for half in self._halves_shown(ways[0]) if ways[0] else ():
            ways.append(self._discreet(self._wary(half).refutation_of(option), supposed=False))
        return min(
            filter(None, ways),
            key=lambda one: len(one.steps) + one.supposed + len(self._halves_shown(one)),
            default=None,
        )

    def _halves_shown(self, way: Refutation) -> list[Clue]:
        sheet = Sheet(self._layout)
        for step in way.steps[:-1]:
            sheet.mark(step.finding)
        return [half for half in self._halves if sheet.shows(half)]

    def _beside_the_point(self, option: Clue) -> set[int]:
        """All but the fewest clues that clash with the option, if a few do."""
        clues, linked = self._clues, {frozenset[int]()}
        for _ in range(_FEW):
            linked = {
                chosen | {at}
                for chosen in linked
                for at, clue in enumerate(clues)
                if at not in chosen
                and any(set(clue.items) & set(one.items) for one in (option, *(clues[n] for n in chosen)))
            }
            for numbers in sorted(map(sorted, linked)):
                if narrowed(self._layout, [option, *(clues[at] for at in numbers)]) is None:
                    return set(range(len(clues))) - set(numbers)
        return set()

    def _discreet(self, steps: Sequence[Deduction] | None, *, supposed: bool) -> Refutation | None:
        if steps and not supposed and len(steps) > _SHORT and any(map(self._needs_its_ground, steps)):
            return None  # there would be no room to give it
        return (
            Refutation(steps, supposed)
            if steps and self._hides(steps) and self._ends_plainly(steps[-1], supposed)
            else None
        )

    def _needs_its_ground(self, step: Deduction) -> bool:
        """A clue on places turns a cross into another, or into two ticks, which is not seen at a glance."""
        is_on_places = 0 <= step.clue < len(self._clues) and self._clues[step.clue].kind in ON_PLACES
        has_crosses = not all(one.belongs for one in step.given)
        if not (step.rule == "clue" and is_on_places and has_crosses):
            return False
        return not step.finding.belongs or pinned_by(self._layout, self._clues[step.clue], step) is not None

    def _ends_plainly(self, end: Deduction, supposed: bool) -> bool:
        """In a clash that is seen at a glance, and not in crosses to be compared."""
        if end.rule != "broken":
            return True
        if supposed and end.clue == len(self._clues):
            return False
        crosses = [one.columns.bit_count() for one in end.given if not one.belongs]
        return len(end.given) <= 2 and sum(crosses) <= 2 and len(crosses) < 2

    def _hides(self, steps: Sequence[Deduction]) -> bool:
        sheet, secret = Sheet(self._layout), self._key
        if secret.kind == "both" and all(one in self._layout.things for one in secret.items[1:]):
            secret = Clue("same", secret.items[1:])  # the two things together give the description away
        elif secret.kind == "both" and secret.items[1] in self._layout.group(0):
            secret = Clue("same", secret.items[:2])  # and so does the person's place
        for step in steps[:-1]:
            sheet.mark(step.finding)
            is_by_a_clue = 0 <= step.clue < len(self._clues)
            if is_by_a_clue and (pinned := pinned_by(self._layout, self._clues[step.clue], step)):
                sheet.mark(pinned)  # which is said on the way
            if sheet.shows(secret):
                return False
        return True
