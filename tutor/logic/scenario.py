"""A possible world, and the plain evaluator that says what is true in it."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutor.logic.formula import And, Atom, Equal, Exists, ForAll, Formula, Iff, Implies, Not, Or


@dataclass(frozen=True)
class Scenario:
    """The whole domain, and every atom that is true in it."""

    things: tuple[str, ...]
    facts: frozenset[Atom]


def holds(formula: Formula, scenario: Scenario) -> bool:
    return _holds(formula, scenario, {})


def _holds(formula: Formula, scenario: Scenario, values: Mapping[str, str]) -> bool:
    if isinstance(formula, Atom):
        if values:
            formula = Atom(formula.predicate, tuple([values.get(term, term) for term in formula.terms]))
        return formula in scenario.facts
    if isinstance(formula, Not):
        return not _holds(formula.body, scenario, values)
    if isinstance(formula, Implies):
        return not _holds(formula.condition, scenario, values) or _holds(
            formula.consequence, scenario, values
        )
    if isinstance(formula, (And, Or)):
        parts = (_holds(part, scenario, values) for part in formula.parts)
        return all(parts) if isinstance(formula, And) else any(parts)
    if isinstance(formula, (ForAll, Exists)):
        each = (
            _holds(formula.body, scenario, {**values, formula.variable: thing}) for thing in scenario.things
        )
        return all(each) if isinstance(formula, ForAll) else any(each)
    if isinstance(formula, Equal):
        return values.get(formula.left, formula.left) == values.get(formula.right, formula.right)
    alike = _holds(formula.left, scenario, values) == _holds(formula.right, scenario, values)
    return alike == isinstance(formula, Iff)
