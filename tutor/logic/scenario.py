"""A possible world, and the plain evaluator that says what is true in it."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutor.logic.formula import And, Atom, Equal, Exists, ForAll, Formula, Iff, Implies, Not, Or, Xor


@dataclass(frozen=True)
class Scenario:
    """The whole domain, and every atom that is true in it."""

    things: tuple[str, ...]
    facts: frozenset[Atom]


def holds(formula: Formula, scenario: Scenario) -> bool:
    return _holds(formula, scenario, {})


def _holds(formula: Formula, scenario: Scenario, values: Mapping[str, str]) -> bool:
    match formula:
        case Atom(predicate, terms):
            return Atom(predicate, tuple([values.get(term, term) for term in terms])) in scenario.facts
        case Not(body):
            return not _holds(body, scenario, values)
        case Implies(condition, consequence):
            return not _holds(condition, scenario, values) or _holds(consequence, scenario, values)
        case And(parts):
            return all(_holds(part, scenario, values) for part in parts)
        case Or(parts):
            return any(_holds(part, scenario, values) for part in parts)
        case ForAll(variable, body):
            return all(_holds(body, scenario, {**values, variable: thing}) for thing in scenario.things)
        case Exists(variable, body):
            return any(_holds(body, scenario, {**values, variable: thing}) for thing in scenario.things)
        case Equal(left, right):
            return values.get(left, left) == values.get(right, right)
        case Xor(left, right):
            return _holds(left, scenario, values) != _holds(right, scenario, values)
        case Iff(left, right):
            return _holds(left, scenario, values) == _holds(right, scenario, values)
