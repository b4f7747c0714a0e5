"""Z3 as an independent judge of generated questions."""

import z3

from benchmarks.z3_reference import Terms
from tutor.logic.formula import Iff, Not


def satisfiable(*formulas):
    terms, solver = Terms(), z3.SimpleSolver()
    solver.set(ematching=False, rlimit=5_000_000)  # under ∀∃, matching makes new terms for ever
    solver.add(*terms.unique_names(formulas), *map(terms.of, formulas))
    outcome = solver.check()
    assert outcome != z3.unknown
    return outcome == z3.sat


def equivalent(one, other, given=()):
    return not satisfiable(*given, Not(Iff(one, other)))


def fits(ask, premises, option, statement=None):
    formula = option.formula
    if ask == "possible" or (option.possibly and ask == "follows"):
        return satisfiable(*premises, formula)
    if ask == "impossible" or option.possibly:
        return not satisfiable(*premises, formula)
    if ask in ("follows", "not-follows"):
        return satisfiable(*premises, Not(formula)) == (ask == "not-follows")
    if ask == "missing-premise":
        return satisfiable(*premises, formula) and not satisfiable(*premises, formula, Not(statement))
    return equivalent(formula, Not(statement) if ask == "negation" else statement, premises)
