"""The AGM postulates, on random lists of premises. What is believed is all that follows from the list."""

from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.assistant.examples import memory_of
from tutor.assistant.beliefs import Belief, contraction, revision
from tutor.assistant.edits import adding, withdrawing
from tutor.assistant.memory import Statement
from tutor.logic.formula import And, Atom, Iff, Implies, Not, Or, Xor
from tutor.logic.reasoner import Reasoner
from tutor.logic.scenario import Scenario, holds

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=120)
ATOMS = [Atom(name) for name in "ABC"]
WORLDS = [
    Scenario((), frozenset(atom for atom, true in zip(ATOMS, row, strict=True) if true))
    for row in product((False, True), repeat=len(ATOMS))
]


def random_formula(rng, depth=2):
    if depth == 0 or rng.random() < 0.35:
        return rng.choice([atom := rng.choice(ATOMS), Not(atom)])
    kind, parts = rng.choice([And, Or, Xor, Implies, Iff]), [random_formula(rng, depth - 1) for _ in range(2)]
    return kind(tuple(parts)) if kind in (And, Or) else kind(*parts)


def draw(rng):
    base = [Belief(random_formula(rng), rng.random() < 0.2) for _ in range(rng.randrange(6))]
    return base, random_formula(rng), random_formula(rng)


cases = st.randoms(use_true_random=True).map(draw)


def worlds(base, *formulas):
    """By brute force, so that the solver does not mark its own work."""
    required = [*(belief.formula for belief in base), *formulas]
    return {world for world in WORLDS if all(holds(formula, world) for formula in required)}


def kept(operation, base, formula):
    withdrawn = operation(base, formula, Reasoner(ATOMS))
    return [belief for at, belief in enumerate(base) if at not in withdrawn], [base[at] for at in withdrawn]


def revised(base, formula):
    return worlds(kept(revision, base, formula)[0], formula)


@seeded
@given(cases)
def test_contraction_has_success_vacuity_minimality_and_extensionality(case):
    base, formula, _ = case
    left, withdrawn = kept(contraction, base, formula)

    assert bool(worlds(left, Not(formula))) == bool(worlds([], Not(formula)))
    assert bool(withdrawn) == (not worlds(base, Not(formula)) and bool(worlds([], Not(formula))))
    assert not any(worlds([*left, spare], Not(formula)) for spare in withdrawn)
    assert kept(contraction, base, Or((formula, Not(Not(formula))))) == (left, withdrawn)


@seeded
@given(cases)
def test_revision_has_the_basic_postulates(case):
    base, formula, _ = case
    after, expanded = revised(base, formula), worlds(base, formula)
    left, withdrawn = kept(revision, base, formula)

    assert after <= worlds([], formula)  # success
    assert after >= expanded  # inclusion
    assert after == expanded or not expanded  # vacuity
    assert bool(after) == bool(worlds([], formula))  # consistency
    assert after == revised(base, And((formula, formula)))  # extensionality
    assert after == worlds(kept(contraction, base, Not(formula))[0], formula)  # Levi's identity
    assert not any(worlds([*left, spare], formula) for spare in withdrawn)


@seeded
@given(cases)
def test_revision_has_superexpansion_and_subexpansion(case):
    base, first, second = case
    in_two_steps = revised(base, first) & worlds([], second)

    assert in_two_steps == revised(base, And((first, second))) or not in_two_steps


def test_recovery_does_not_hold_for_a_list_of_sentences():
    a, b, _ = ATOMS
    base = [Belief(And((a, b)))]
    assert worlds(kept(contraction, base, a)[0], a) > worlds(base)


def test_a_revision_gives_up_an_assumption_before_a_fact_and_a_fact_before_a_rule():
    memory = memory_of("∀x (Bird(x) → Flies(x))", "Bird(pingu)", "Cold", "unreadable (")
    assumed = memory.changed({"1": Statement("Birds fly.", memory.premises[0].formula, assumed=True)})
    news = Statement(formula="¬Flies(pingu)")
    proposal = adding(memory, news)

    assert (proposal.affected, adding(assumed, news).affected) == (("2",), ("1",))
    assert proposal.plain.premises == (*memory.premises, news)
    assert proposal.thorough.premises == (memory.premises[0], *memory.premises[2:], news)


def test_withdrawing_a_premise_that_still_follows_names_what_else_must_go():
    proposal = withdrawing(memory_of("A", "B", "A → B"), "2")

    assert proposal.affected == ("1",)
    assert [one.formula for one in proposal.thorough.premises] == ["A → B"]
    assert withdrawing(memory_of("A", "B"), "2").affected == ()
