"""Z3 as an independent judge of generated questions."""

import z3

from benchmarks.z3_reference import Terms
from tutor.logic.formula import And, Atom, Equal, Exists, ForAll, Not, Or, children, constants, rename
from tutor.logic.parser import parse_stored
from tutor.logic.printer import show


def satisfiable(*formulas):
    """Z3 may search for ever under ∀∃, so it gets several short turns, and small domains spelt out."""
    for turn in range(12):
        outcome = _check(formulas, turn)
        if outcome != z3.unknown:
            return outcome == z3.sat
        things = [*constants(*formulas), *(f"thing{n}" for n in range(1 + turn % 5))]
        if _check([_spelt_out(formula, things) for formula in formulas], turn) == z3.sat:
            return True
    raise AssertionError(f"Z3 cannot decide {[show(formula) for formula in formulas]}")


def _check(formulas, turn):
    terms, solver = Terms(), z3.SimpleSolver()
    solver.set(ematching=turn % 2 == 1, random_seed=turn, rlimit=50_000 * (1 + turn))
    solver.add(*terms.unique_names(formulas), *map(terms.of, formulas))
    return solver.check()


def _spelt_out(formula, things):
    match formula:
        case ForAll(variable, body) | Exists(variable, body):
            instances = tuple(_spelt_out(rename(body, {variable: thing}), things) for thing in things)
            return And(instances) if isinstance(formula, ForAll) else Or(instances)
        case Atom() | Equal():
            return formula
    parts = tuple(_spelt_out(part, things) for part in children(formula))
    return type(formula)(parts) if isinstance(formula, And | Or) else type(formula)(*parts)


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


_STRUCTURAL = {"premise", "assumption", "witness", "generalisation", "conditional-proof", "reductio", "cases"}


def assert_proves(lines, premises, goal):
    """Judges a proof in its published form, with none of the tutor's own checker."""
    formulas = [None if line["formula"] == "⊥" else parse_stored(line["formula"]) for line in lines]
    # A fresh name may stand for a named thing, so it is quantified, not made one more constant.
    fresh = [line["fresh"] for line in lines if "fresh" in line]
    assert formulas[-1] == goal and not lines[-1]["depends"]
    assert not set(fresh) & set(constants(*premises, goal))
    for position, (line, formula) in enumerate(zip(lines, formulas, strict=True)):
        assert all(cited < position for cited in line["from"])
        if line["rule"] == "premise":
            assert formula in premises
        if line["rule"] not in _STRUCTURAL:
            failing = [*(formulas[cited] for cited in line["from"]), *([Not(formula)] if formula else [])]
            if None not in failing:
                assert not satisfiable(_for_some(fresh, failing)), line


def _for_some(names, formulas):
    formula = And(tuple(formulas)) if len(formulas) > 1 else formulas[0]
    for name in set(names) & set(constants(formula)):
        formula = Exists(name, formula)
    return formula
