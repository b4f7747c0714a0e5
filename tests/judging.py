"""Z3 as an independent judge of generated questions."""

import z3

from benchmarks.z3_reference import Terms
from tutor.logic.formula import Iff, Not


def satisfiable(*formulas):
    terms = Terms()
    told = [*terms.unique_names(formulas), *map(terms.of, formulas)]
    # Z3 can search for ever under ∀∃, so it gets a budget, and then a small domain to find a model in.
    outcome = _check(told, 30_000)
    for size in range(1, 7):
        if outcome != z3.unknown:
            break
        anything = terms.name("anything")
        closed = z3.ForAll([anything], z3.Or([anything == terms.name(f"thing {n}") for n in range(size)]))
        outcome = z3.sat if _check([*told, closed], 300_000) == z3.sat else z3.unknown
    if outcome == z3.unknown:
        outcome = _check(told, 5_000_000)
    assert outcome != z3.unknown
    return outcome == z3.sat


def _check(assertions, budget):
    solver = z3.SimpleSolver()
    solver.set(rlimit=budget)
    solver.add(*assertions)
    return solver.check()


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
