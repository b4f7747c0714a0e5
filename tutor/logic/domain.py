"""Grounding over a finite domain. Each model of the circuit is a real scenario."""

from collections.abc import Sequence
from itertools import pairwise

from tutor.logic.circuit import FALSE, TRUE
from tutor.logic.effort import Budget, OutOfSteps
from tutor.logic.grounding import GroundAtom, Grounding, Values
from tutor.logic.normal_form import EQUALS, Node, Quantified

# From this depth of quantifiers on, clingo picks the witness of an ∃. Listing the candidates instead
# would take 8⁸ instances to say that there are eight things.
_PICKING_DEPTH = 4


class Domain(Grounding):
    """The constants and `unnamed` more things: exactly as many, or any number up to that."""

    def __init__(self, constants: Sequence[str], unnamed: int, *, exactly: bool = False) -> None:
        super().__init__(constants)
        self._size = len(constants) + unnamed
        sure = self._size if exactly else max(len(constants), 1)
        optional = [self.circuit.choice() for _ in range(sure, self._size)]
        for earlier, later in pairwise(optional):
            self.circuit.forbid(later, -earlier)
        self._exists = [TRUE] * sure + optional
        # A picked witness is numbered after the things, and has a literal for each thing that it may be.
        self._picks: list[list[int]] = []
        self._facts: dict[GroundAtom, int] = {}
        self._sentences: dict[Node, int] = {}

    def sentence(self, node: Node, negation: Node, budget: Budget) -> int:
        """A literal that can be true just in the scenarios where the sentence is."""
        if node not in self._sentences:
            literal = self._sentences[node] = self.literal(node, budget)
            if node.depth < _PICKING_DEPTH:  # with a bad pick, a true sentence has a false literal
                self._sentences.setdefault(negation, -literal)
        return self._sentences[node]

    def at_most(self, unnamed: int) -> int:
        first_absent = len(self._constants) + unnamed
        return -self._exists[first_absent] if first_absent < self._size else TRUE

    def fewest_facts(self) -> list[GroundAtom]:
        """Among equally few, the facts about the earliest things, then those mentioned first."""
        facts = sorted(self._facts, key=lambda fact: fact[1])
        true = self.circuit.fewest([self._facts[fact] for fact in facts])
        return [fact for fact in facts if self._facts[fact] in true]

    def _new_atom(self, predicate: str, things: tuple[int, ...]) -> int:
        for picked in things:
            if picked >= self._size:
                self._budget.spend(self._size)
                return self.circuit.any(
                    self.circuit.all((is_it, self._atom(predicate, _replaced(things, picked, thing))))
                    for thing, is_it in enumerate(self._picks[picked - self._size])
                )
        if predicate == EQUALS:
            return TRUE if things[0] == things[1] else FALSE
        literal = self._facts[predicate, things] = self.circuit.choice()
        return literal

    def _quantify(self, node: Quantified, values: Values) -> int:
        picked = bool(self._picks) and any(values[variable] >= self._size for variable in node.free)
        if not node.universal and (picked or (node.depth >= _PICKING_DEPTH and not node.free)):
            values[node.variable] = self._pick()
            return self._ground(node.body, values)
        every_instance_counts = not (node.free or node.equality or node.witnesses)
        if every_instance_counts and self._size**node.width > self._budget.steps:
            raise OutOfSteps
        return self._expand(node, values, self._exists)

    def _pick(self) -> int:
        """A witness that is the first thing chosen, or else thing 0, which always exists."""
        self._budget.spend(self._size)
        candidates, none_yet = [], TRUE
        for exists in self._exists[1:]:
            candidates.append(self.circuit.all((none_yet, exists, self.circuit.choice())))
            none_yet = self.circuit.all((none_yet, -candidates[-1]))
        self._picks.append([none_yet, *candidates])
        return self._size + len(self._picks) - 1


def _replaced(things: tuple[int, ...], old: int, new: int) -> tuple[int, ...]:
    return tuple([new if thing == old else thing for thing in things])
