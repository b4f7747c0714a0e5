from dataclasses import replace
from random import Random

import pytest

from tests.judging import assert_proves, satisfiable
from tutor.base.messages import Messages
from tutor.cli.explanation import Proved
from tutor.logic.formula import Not
from tutor.logic.parser import parse, parse_stored
from tutor.logic.proof.checker import FaultyProof, check
from tutor.logic.proof.inward import rewriting
from tutor.logic.proof.search import prove
from tutor.logic.proof.steps import Step

ARGUMENTS = {
    "modus-ponens": ("A → B; A", "B"),
    "modus-tollens": ("A → B; ¬B", "¬A"),
    "hypothetical-syllogism": ("A → B; B → C", "A → C"),
    "disjunctive-syllogism": ("A ∨ B; ¬A", "B"),
    "conjunction-introduction": ("A; B", "A ∧ B"),
    "conjunction-elimination": ("A ∧ B", "B"),
    "disjunction-introduction": ("A", "A ∨ B"),
    "transposition": ("A → B", "¬B → ¬A"),
    "material-implication": ("A → B", "¬A ∨ B"),
    "exclusive-or-elimination": ("A ⊕ B; A", "¬B"),
    "de-morgan": ("¬(A ∧ B)", "¬A ∨ ¬B"),
    "quantifier-negation": ("¬∀x P(x)", "∃x ¬P(x)"),
    "universal-instantiation": ("∀x P(x)", "P(a)"),
    "existential-introduction": ("P(a)", "∃x P(x)"),
    "cases": ("A ∨ B; A → C ∧ D; B → C ∧ E", "C"),
    "reductio": ("A → B ∧ C; B ∧ C → ¬A", "¬A"),
    "witness": ("∃x (P(x) ∧ Q(x)); ∀x (Q(x) → R(x))", "∃x (P(x) ∧ R(x))"),
    "generalisation": ("∃x ∀y R(x, y)", "∀y ∃x R(x, y)"),
}


def argument(premises, goal):
    return [parse(text) for text in premises.split(";")], parse(goal)


def published(proof):
    return Proved(proof, ()).fields(Messages("en"))["proof"]


@pytest.mark.parametrize("rule", ARGUMENTS)
def test_each_rule_is_used_where_a_teacher_would_use_it(rule):
    premises, goal = argument(*ARGUMENTS[rule])
    proof = prove(premises, goal)
    assert rule in [step.rule for step in proof]
    assert_proves(published(proof), premises, goal)


def test_a_not_moves_inward_a_step_at_a_time():
    proof = rewriting(parse("¬¬¬∀x (P(x) ∧ Q(x))"), parse("∃x (¬P(x) ∨ ¬Q(x))"))
    assert [step.rule for step in proof] == ["premise", "double-negation", "quantifier-negation", "de-morgan"]


def random_formula(rng, depth, terms):
    if depth == 0:
        return f"{rng.choice('PQR')}({rng.choice(terms)})"
    sign = rng.choice("¬∧∨→→↔⊕∀∃")
    if sign in "∀∃":
        return f"{sign}x{depth} ({random_formula(rng, depth - 1, [f'x{depth}'] * 3 + terms)})"
    one, other = (random_formula(rng, rng.randrange(depth), terms) for _ in "ab")
    return f"¬({one})" if sign == "¬" else f"({one}) {sign} ({other})"


def test_random_arguments_get_a_proof_exactly_when_they_are_valid():
    rng, valid = Random(5), 0
    for _ in range(300):
        *premises, goal = (parse_stored(random_formula(rng, rng.randint(1, 3), ["a"])) for _ in range(4))
        if satisfiable(*premises, Not(goal)):
            assert prove(premises, goal) is None
        else:
            valid += 1
            assert_proves(published(prove(premises, goal, thorough=True)), premises, goal)
    assert valid > 40


@pytest.mark.parametrize("rule", ARGUMENTS)
def test_the_checker_refuses_a_proof_with_any_one_line_spoilt(rule):
    premises, goal = argument(*ARGUMENTS[rule])
    proof = prove(premises, goal)
    for at, step in enumerate(proof):
        spoilt = [replace(step, formula=Not(step.formula) if step.formula else goal)]
        spoilt += [replace(step, cites=step.cites[1:])] if step.cites else []
        spoilt += [replace(step, depends=step.depends[:-1])] if step.depends else []
        for line in spoilt:
            with pytest.raises(FaultyProof):
                check((*proof[:at], line, *proof[at + 1 :]), premises, goal)


def line(text, rule, *cites, depends=(), fresh=None):
    return Step(parse(text), rule, cites, depends, fresh)


FALLACIES = {
    "the converse": [line("A → B", "premise"), line("B", "premise"), line("A", "modus-ponens", 0, 1)],
    "the inverse": [line("A → B", "premise"), line("¬A", "premise"), line("¬B", "modus-tollens", 0, 1)],
    "from one named thing to all": [line("P(a)", "premise"), line("∀x P(x)", "generalisation", 0)],
    "from a witness to all": [
        line("∃x P(x)", "premise"),
        line("P(w)", "witness", 0, depends=(1,), fresh="w"),
        line("∀x P(x)", "generalisation", 1, depends=(1,)),
        line("∀x P(x)", "witness", 0, 1, 2),
    ],
    "a named witness": [
        line("∃x P(x)", "premise"),
        line("P(a)", "witness", 0, depends=(1,), fresh="a"),
        line("P(a)", "witness", 0, 1, 1),
    ],
    "a supposition left open": [line("A", "assumption", depends=(0,))],
}


@pytest.mark.parametrize("name", FALLACIES)
def test_the_checker_refuses_fallacies(name):
    proof = tuple(FALLACIES[name])
    with pytest.raises(FaultyProof):
        check(proof, [step.formula for step in proof if step.rule == "premise"], proof[-1].formula)
