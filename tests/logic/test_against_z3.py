"""Random formulas, judged by Z3 and by brute force."""

from itertools import combinations, product

import z3
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.z3_reference import Terms
from tutor.logic.formula import And, Atom, Equal, Exists, ForAll, Iff, Implies, Not, Or, Xor, constants
from tutor.logic.parser import parse_stored
from tutor.logic.printer import show
from tutor.logic.reasoner import Reasoner
from tutor.logic.scenario import Scenario, holds

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)
PREDICATES = {"Rains": 0, "P": 1, "Q": 1, "R": 2}


def random_formula(rng, depth, bound=()):
    """Mostly about bound variables, which may shadow each other and the constant `a`."""
    kind = rng.choice([Not, And, Or, Xor, Implies, Iff, *[ForAll, Exists] * (1 if len(bound) > 1 else 4)])
    if depth == 0 or rng.random() < 0.1:
        names = [*bound * 4, "a", "b"]
        predicate = rng.choice(["Rains", "P", "P", "Q", "R", "R", "R", "=", "="])
        terms = tuple(rng.choice(names) for _ in range(PREDICATES.get(predicate, 2)))
        atom = Equal(*terms) if predicate == "=" else Atom(predicate, terms)
        return rng.choice([atom, Not(atom)])
    if kind in (ForAll, Exists):
        variable = rng.choice("xyzwa")
        return kind(variable, random_formula(rng, depth - 1, (*bound, variable)))
    if kind is Not:
        return Not(random_formula(rng, depth - 1, bound))
    parts = [random_formula(rng, depth - 1, bound) for _ in range(2)]
    return kind(tuple(parts)) if kind in (And, Or) else kind(*parts)


def formula_lists(depths, counts):
    def draw(rng):
        return [random_formula(rng, rng.choice(depths)) for _ in range(rng.choice(counts))]

    return st.randoms(use_true_random=True).map(draw)


def z3_finds(true, false):
    terms, solver = Terms(), z3.Solver()
    solver.set(rlimit=300_000)
    solver.add(*terms.unique_names(true + false), *map(terms.of, true + [Not(each) for each in false]))
    return solver.check()


@seeded
@given(formula_lists(depths=(2, 3, 4, 6), counts=(2, 3, 4, 5)))
def test_certain_findings_agree_with_z3(formulas):
    reasoner = Reasoner(formulas)
    for split in (len(formulas), len(formulas) - 1, 1):
        true, false = formulas[:split], formulas[split:]
        finding = reasoner.check(true, false)
        if finding.certain:
            assert z3_finds(true, false) != (z3.unsat if finding.satisfiable else z3.sat)
        assert (reasoner.scenario(true, false) is not None) == finding.satisfiable


@seeded
@given(formula_lists(depths=(1, 3, 5), counts=(1,)))
def test_printing_then_parsing_changes_nothing(formulas):
    assert parse_stored(show(formulas[0])) == formulas[0]


@settings(seeded, max_examples=100)
@given(formula_lists(depths=(2, 3), counts=(2, 3)))
def test_no_scenario_is_smaller_than_the_one_given(formulas):
    found = Reasoner(formulas).scenario(formulas)
    named = constants(*formulas)
    for size in range(max(len(named), 1), 3):
        things = (*named, "p1", "p2")[:size]
        facts = [Atom(name, terms) for name, n in PREDICATES.items() for terms in product(things, repeat=n)]
        for count in range(len(facts) + 1):
            if found is None or (size, count) < (len(found.things), len(found.facts)):
                for chosen in combinations(facts, count):
                    assert not all(holds(each, Scenario(things, frozenset(chosen))) for each in formulas)


@settings(seeded, max_examples=100)
@given(formula_lists(depths=(2, 3), counts=(5,)))
def test_a_scenario_does_not_depend_on_earlier_queries(formulas):
    used = Reasoner(formulas)
    for formula in reversed(formulas):
        used.scenario([], [formula])
        used.check([formula, formulas[0]])
    query = (formulas[:2], formulas[2:3])
    fresh = Reasoner(formulas)
    assert used.scenario(*query, prefer=formulas[3:]) == fresh.scenario(*query, prefer=formulas[3:])
