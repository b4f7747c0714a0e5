"""Z3 as an independent judge of generated questions."""

import z3

from benchmarks.z3_reference import Terms
from tutor.logic.formula import Not
from tutor.logic.printer import show


def satisfiable(*formulas):
    terms = Terms()
    told = [*terms.unique_names(formulas), *map(terms.of, formulas)]
    # Under ∀∃ Z3 may search for ever, depending on its strategy and its seed; so it gets several short turns.
    for turn in range(24):
        solver = z3.SimpleSolver()
        solver.set(ematching=turn % 2 == 1, random_seed=turn, rlimit=50_000 * (1 + turn // 2))
        solver.add(*told)
        if (outcome := solver.check()) != z3.unknown:
            return outcome == z3.sat
    raise AssertionError(f"Z3 cannot decide {[show(formula) for formula in formulas]}")


def equivalent(one, other, given=()):
    return not satisfiable(*given, one, Not(other)) and not satisfiable(*given, other, Not(one))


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
