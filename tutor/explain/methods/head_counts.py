"""Sentences that only say how many of some people have a property."""

from itertools import compress, product

from tutor.logic.formula import Formula, atoms, constants
from tutor.logic.idioms import is_ground
from tutor.logic.scenario import Scenario, holds


def counts_allowed(formula: Formula) -> list[int]:
    """Where all that it says is how many of three or more people have one property: the numbers it allows."""
    facts = atoms(formula)
    alike = len({one.predicate for one in facts}) == 1 and all(len(one.terms) == 1 for one in facts)
    if not (is_ground(formula) and alike and 2 < len(facts) < 7):
        return []
    rows = product((False, True), repeat=len(facts))
    found = {
        (sum(row), holds(formula, Scenario(constants(formula), frozenset(compress(facts, row)))))
        for row in rows
    }
    return sorted(count for count, true in found if true) if len(found) == len(facts) + 1 else []
