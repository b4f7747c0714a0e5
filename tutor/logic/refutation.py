"""Proves that sentences have no scenario of any size, by a contradiction among their Skolem instances.

Each ∃ gets a term of its own, which may equal any other, and each ∀ is instantiated with more and more
of the terms. Any scenario would satisfy all these instances.
"""

from collections import defaultdict
from collections.abc import Sequence

from tutor.logic.circuit import FALSE, TRUE
from tutor.logic.effort import Budget, OutOfSteps
from tutor.logic.grounding import Grounding, Instance, Values
from tutor.logic.normal_form import EQUALS, Node, Quantified


class Refutation(Grounding):
    def __init__(self, constants: Sequence[str], sentences: Sequence[Node], budget: Budget) -> None:
        super().__init__(constants)
        self._sentences = sentences
        self._budget = budget
        self._witnesses: dict[Instance, int] = {}
        self._terms = len(constants)
        self._terms_in_use = 0
        self.exhausted = False

    def deepen(self) -> bool:
        """Instantiates with more terms. True once there is a contradiction."""
        try:
            if not self._terms_in_use:
                self._instances()  # with no term in use, this only names the outermost witnesses
                self._terms = max(self._terms, 1)
            if self._terms > self._terms_in_use:
                # Terms can multiply, and most refutations need only the earliest.
                most = 2 * self._terms_in_use + 4 if self._terms_in_use else self._terms
                self._terms_in_use = min(self._terms, most)
                return self._contradictory(self._instances())
        except OutOfSteps:
            pass
        self.exhausted = True
        return False

    def _instances(self) -> list[int]:
        self._literals.clear()
        return [self.literal(sentence, self._budget) for sentence in self._sentences]

    def _contradictory(self, instances: Sequence[int]) -> bool:
        equality = any(sentence.equality for sentence in self._sentences)
        while True:
            watched = list(self._atoms.values()) if equality else []
            self._budget.spend(len(watched))
            satisfiable, true = self.circuit.search(instances, self._budget, watched)
            if not satisfiable:
                self.exhausted = True
                return satisfiable is False
            if not (equality and self._make_equals_alike(true)):
                return False

    def _make_equals_alike(self, true: set[int]) -> bool:
        """Adds the laws of equality that this model breaks, since all of them would be too many."""
        facts = [(atom, literal) for atom, literal in self._atoms.items() if literal in true]
        equals: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        for (predicate, terms), literal in facts:
            if predicate == EQUALS and terms[0] < terms[1]:
                equals[terms[0]].append((terms[1], literal))
                equals[terms[1]].append((terms[0], literal))
        broken = False
        for (predicate, terms), literal in facts:
            for place, term in enumerate(terms):
                self._budget.spend(len(equals[term]))
                for other, equal in equals[term]:
                    alike = self._atom(predicate, (*terms[:place], other, *terms[place + 1 :]))
                    if alike != TRUE and alike not in true:
                        self.circuit.forbid(literal, equal, -alike)
                        broken = True
        return broken

    def _new_atom(self, predicate: str, things: tuple[int, ...]) -> int:
        if predicate == EQUALS:
            left, right = things
            if left == right:
                return TRUE
            if left > right:
                return self._atom(EQUALS, (right, left))
            if right < len(self._constants):  # different names are different things
                return FALSE
        return self.circuit.choice()

    def _quantify(self, node: Quantified, values: Values) -> int:
        if node.universal:
            return self._expand(node, values, [TRUE] * self._terms_in_use)
        instance = (node, tuple([values[variable] for variable in node.free]))
        if instance not in self._witnesses:
            self._witnesses[instance] = self._terms
            self._terms += 1
        values[node.variable] = self._witnesses[instance]
        return self._ground(node.body, values)
