"""A ground clingo program that grows between queries: free choices, and one defined atom per conjunction.

Rules go in through clingo's backend, not as text. That is faster for small problems, and unlike clingo's
own grounder it can be stopped part-way.
"""

from collections.abc import Iterable, Sequence

import clingo

from tutor.logic.effort import Budget

# A literal is the number of an atom, negative for its negation.
TRUE, FALSE = 1, -1

_CONFLICTS_PER_CALL = 250
_SEARCH = ["--eq=0", f"--solve-limit={_CONFLICTS_PER_CALL}"]
# Branch and bound, because clingo's core-guided search can fail to end on these many priorities.
_OPTIMISE = ["--eq=0", "--opt-strategy=bb,hier", "--models=0"]
_BITS_PER_PRIORITY = 24  # clingo's weights are 32-bit integers


class Circuit:
    def __init__(self) -> None:
        self._control: clingo.Control | None = None
        self._last_atom = TRUE
        self._gates: dict[tuple[int, ...], int] = {}
        self._new_choices: list[int] = []
        self._new_rules: list[tuple[tuple[int, ...], Sequence[int]]] = [((TRUE,), ())]

    def choice(self) -> int:
        self._last_atom += 1
        self._new_choices.append(self._last_atom)
        return self._last_atom

    def all(self, literals: Iterable[int]) -> int:
        distinct = set(literals)
        if FALSE in distinct:
            return FALSE
        distinct.discard(TRUE)
        if len(distinct) < 2:
            return distinct.pop() if distinct else TRUE
        body = tuple(sorted(distinct))
        gate = self._gates.get(body)
        if gate is None:
            gate = self._gates[body] = self._last_atom = self._last_atom + 1
            self._new_rules.append(((gate,), body))
        return gate

    def any(self, literals: Iterable[int]) -> int:
        return -self.all([-literal for literal in literals])

    def forbid(self, *together: int) -> None:
        self._new_rules.append(((), together))

    def satisfiable(self, assumed: Sequence[int], budget: Budget) -> bool | None:
        """None where the budget ran out first."""
        return self.search(assumed, budget, ())[0]

    def search(
        self, assumed: Sequence[int], budget: Budget, watched: Iterable[int]
    ) -> tuple[bool | None, set[int]]:
        """Also gives those of the watched literals that are true in the model found."""
        true: set[int] = set()
        if FALSE in assumed:
            return False, true

        def read(model: clingo.Model) -> None:
            true.update(filter(model.is_true, watched))

        control = self._updated(_SEARCH)
        # clingo keeps what it has learnt, so short calls add up to a long one that can be stopped.
        while budget.conflicts > 0:
            budget.watch()
            outcome = control.solve(assumed, on_model=read if watched else None).satisfiable
            if outcome is not None:
                return outcome, true
            budget.conflicts -= _CONFLICTS_PER_CALL
        return None, true

    def fewest(self, choices: Sequence[int]) -> set[int]:
        """The fewest of the choices that a model makes true; among equally few, the earliest.

        Only one set is best, so it does not matter how clingo comes to it. This must be the only query.
        """
        control = self._updated(_OPTIMISE)
        with control.backend() as backend:
            backend.add_minimize(1, [(TRUE, 1), *((choice, 1) for choice in choices)])
            for start in range(0, len(choices), _BITS_PER_PRIORITY):
                group = choices[start : start + _BITS_PER_PRIORITY]
                weights = [(-choice, 1 << (len(group) - place)) for place, choice in enumerate(group)]
                backend.add_minimize(-start, weights)
        best: set[int] = set()
        control.solve(on_last=lambda model: best.update(filter(model.is_true, choices)))
        return best

    def _updated(self, arguments: list[str]) -> clingo.Control:
        if self._control is None:
            self._control = clingo.Control(arguments)
        if self._new_rules or self._new_choices:
            with self._control.backend() as backend:
                if self._new_choices:
                    backend.add_rule(self._new_choices, choice=True)
                for head, body in self._new_rules:
                    backend.add_rule(head, body)
            self._new_choices, self._new_rules = [], []
        return self._control
