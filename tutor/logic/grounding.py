"""Turns sentences in normal form into literals of a circuit. Things are numbers, the constants first."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from tutor.logic.circuit import FALSE, TRUE, Circuit
from tutor.logic.effort import Budget
from tutor.logic.normal_form import Junction, Node, Quantified, Signed

GroundAtom = tuple[str, tuple[int, ...]]
Instance = tuple[Node, tuple[int, ...]]  # a node, with the things that its free variables stand for
Values = dict[str, int]


class Grounding(ABC):
    """Subclasses say what an atom is, and what quantifiers range over."""

    def __init__(self, constants: Sequence[str]) -> None:
        self.circuit = Circuit()
        self._constants: Values = {name: thing for thing, name in enumerate(constants)}
        self._literals: dict[Instance, int] = {}
        self._atoms: dict[GroundAtom, int] = {}

    def literal(self, sentence: Node, budget: Budget) -> int:
        self._budget = budget
        return self._ground(sentence, dict(self._constants))

    @abstractmethod
    def _new_atom(self, predicate: str, things: tuple[int, ...]) -> int: ...

    @abstractmethod
    def _quantify(self, node: Quantified, values: Values) -> int: ...

    def _atom(self, predicate: str, things: tuple[int, ...]) -> int:
        literal = self._atoms.get((predicate, things))
        if literal is None:
            literal = self._atoms[predicate, things] = self._new_atom(predicate, things)
        return literal

    def _ground(self, node: Node, values: Values) -> int:
        if isinstance(node, Signed):
            literal = self._atom(node.predicate, tuple([values[term] for term in node.terms]))
            return literal if node.positive else -literal
        if isinstance(node, Junction) and not node.shared:
            return self._join(node.conjunction, node.parts, values)
        instance = (node, tuple([values[variable] for variable in node.free]))
        if instance not in self._literals:
            if isinstance(node, Junction):
                self._literals[instance] = self._join(node.conjunction, node.parts, values)
            else:
                self._literals[instance] = self._quantify(node, dict(values))
        return self._literals[instance]

    def _join(self, conjunction: bool, parts: Sequence[Node], values: Values, guard: int = TRUE) -> int:
        """`guard ∧ parts`, or for a disjunction `guard → parts`."""
        self._budget.spend(len(parts))
        sign = 1 if conjunction else -1
        literals = [guard]
        for part in parts:
            literal = sign * self._ground(part, values)
            if literal == FALSE:
                return sign * FALSE
            literals.append(literal)
        return sign * self.circuit.all(literals)

    def _expand(self, node: Quantified, values: Values, exists: Sequence[int]) -> int:
        """The quantifier over things 0, 1, …, each of which counts where its literal in `exists` holds."""
        body, conjunction = node.body, not node.universal
        flat = isinstance(body, Junction) and body.conjunction == conjunction and not body.shared
        parts = body.parts if flat and isinstance(body, Junction) else (body,)
        instances = []
        for thing, guard in enumerate(exists):
            values[node.variable] = thing
            instances.append(self._join(conjunction, parts, values, guard))
        return self.circuit.all(instances) if node.universal else self.circuit.any(instances)
