"""Reasons at a round table, whose seats have no numbers: each is named from where one person sits."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from tutor.questions.puzzles.ordering.placing.company import Company
from tutor.questions.puzzles.ordering.placing.deducing import Step
from tutor.questions.puzzles.ordering.placing.drawing import Seating
from tutor.questions.puzzles.ordering.placing.explaining import Explainer
from tutor.questions.puzzles.ordering.placing.rules import Rule, State


class ByNeighbours(Explainer):
    def __init__(self, company: Company, seating: Seating) -> None:
        super().__init__(company, seating)
        self._company, self._anchor, [self._first] = company, "", seating.start

    def found(self, state: State, verb: str = "is") -> str:
        seated = {item: place for item, place in state.items() if place}
        return self._with_the_first(state, self._placed(seated, verb))

    def _labelled(self, state: State) -> str:
        label = self._company.label
        return self._with_the_first(
            state, [f"{label(item)} {self._place(at)}" for item, at in state.items() if at]
        )

    def _with_the_first(self, state: State, others: Sequence[str]) -> str:
        """The role in that person's own seat is simply theirs."""
        own = (item for item, place in state.items() if not place and item != self._first)
        said = [self._company.clause(Rule("same", (self._first, role))) for role in own]
        return self._say.one_by_one([*others, *said])

    def _place(self, at: int) -> str:
        size = self._seating.room.size
        side = "opposite" if 2 * at == size else f"left_{at}" if 2 * at < size else f"right_{size - at}"
        return self._company.say(f"company.{side}", name=self._company.first)

    def _reasons(self, steps: Sequence[Step], items: Collection[int], ending: str) -> Iterator[str]:
        """That the first person's seat is taken goes without saying."""
        steps = [
            replace(step, blocking=tuple(one for one in step.blocking if one != self._first))
            for step in steps
        ]
        if ending == self.found(steps[-1].placed):
            ending = ""
        return super()._reasons(steps, items, ending)

    def _is_outright(self, step: Step) -> bool:
        clue = self._seating.clues[step.clues[0]]
        if clue.kind not in ("left", "opposite") or clue.negated or step.clues[1:]:
            return False
        is_seen_from_the_first = clue.kind == "opposite" or clue.items[not clue.turned] == self._first
        return self._first in clue.items and is_seen_from_the_first
