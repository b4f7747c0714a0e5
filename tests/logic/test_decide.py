from itertools import combinations, product

import pytest

from tutor.logic.decide import Answer, Ruling, decide, rule_on
from tutor.logic.effort import THOROUGH
from tutor.logic.parser import MAX_NESTING, parse
from tutor.logic.problem import Problem, parse_choice
from tutor.logic.reasoner import Reasoner

ENDLESS = ["∀x ∃y R(x, y)", "∀x ∀y ∀z (R(x, y) ∧ R(y, z) → R(x, z))"]
EIGHT_KINDS = [f"∃x ({a}A(x) ∧ {b}B(x) ∧ {c}C(x))" for a, b, c in product(["", "¬"], repeat=3)]
# A three-bit counter, whose every value has a successor.
COUNTER = [
    "∀x ∃y ((A(y) ↔ ¬A(x)) ∧ (B(y) ↔ B(x) ⊕ A(x)) ∧ (C(y) ↔ C(x) ⊕ A(x) ∧ B(x)) ∧ Next(x, y))",
]


def at_least(count):
    names = [f"x{number}" for number in range(count)]
    different = " ∧ ".join(f"{one} ≠ {other}" for one, other in combinations(names, 2))
    return f"∃{' ∃'.join(names)} ({different})"


def ruling(premises, conclusion):
    *given, claim = formulas = [parse(text) for text in (*premises, conclusion)]
    return rule_on(given, claim, Reasoner(formulas, THOROUGH))


@pytest.mark.parametrize(
    ("premises", "conclusion", "verdict"),
    [
        (["∀x P(x)"], "∃x P(x)", "true"),
        (["∀x (A(x) → B(x))"], "∃x (A(x) ∧ B(x))", "uncertain"),
        (["P(a)", "P(b)"], "∀x P(x)", "uncertain"),
        (["P", "P(a, a)"], "P(a)", "uncertain"),
        (["P(x)"], "∀x P(x)", "uncertain"),
        (["A", "¬A"], "B", "inconsistent"),
        ([], "a = b", "false"),
        (["∀x (x = a ∨ x = b)", "P(a)", "P(b)"], "∀x P(x)", "true"),
        (["∀x (x = a)"], "P(b)", "inconsistent"),
        # A witness may be a named thing, or another witness.
        (["∀x ∃y R(x, y)", "∀x ∀y (R(x, y) → y = a)"], "R(a, a)", "true"),
        (["∀x ∃y R(x, y)", "∀x ∀y (x = y)"], "∀x R(x, x)", "true"),
        (["∀x ∃y R(x, y)", "P(a)"], "∃y (R(a, y) ∧ y ≠ a)", "uncertain"),
        (["∀x ∃y (R(x, y) ∧ x ≠ y)", "∀x ∀y (R(x, y) → y = a)"], "A", "inconsistent"),
        (["∃y ∀x R(x, y)"], "∀x ∃y R(x, y)", "true"),
        (["∀x ∃y R(x, y)"], "∃y ∀x R(x, y)", "uncertain"),
        ([*ENDLESS, "∀x ∀y (R(x, y) → R(y, x))"], "∀x R(x, x)", "true"),
        ([], "∃x ∀y (Shaves(x, y) ↔ ¬Shaves(y, y))", "false"),
        # ↔ and ⊕ hide an ∃ on either side.
        (
            [f"S{n} ⊕ ∀x ¬{kind[3:]}" for n, kind in enumerate(EIGHT_KINDS[:5])],
            "¬(S0 ∧ S1 ∧ S2 ∧ S3 ∧ S4)",
            "uncertain",
        ),
        # The only counterexamples have eight things.
        (EIGHT_KINDS[1:], f"¬{EIGHT_KINDS[0]}", "uncertain"),
        ([], f"¬{at_least(8)}", "uncertain"),
        ([at_least(8)], "A", "uncertain"),
        (COUNTER, "∀x Next(x, x)", "uncertain"),
        ([at_least(5)], at_least(4), "true"),
        (EIGHT_KINDS, at_least(4), "true"),
        ([" ↔ ".join(["A"] * MAX_NESTING)], "A ∨ ¬A", "true"),
        (["∀x (" + "P(x) ⊕ (" * 48 + "Q(x)" + ")" * 49], "Q(a)", "true"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_certain_verdicts(premises, conclusion, verdict):
    assert ruling(premises, conclusion) == Ruling(verdict, certain=True)


@pytest.mark.parametrize(
    ("premises", "conclusion", "best"),
    [
        (ENDLESS, "∃x R(x, x)", "true"),
        ([*ENDLESS, "∀x ¬R(x, x)"], "A", "uncertain"),
        (["∀x ∃y S(x, y)", "∀x ∀y ∀z (S(x, z) ∧ S(y, z) → x = y)"], "∃x S(x, zero)", "true"),
        ([ENDLESS[1], "∀x ¬R(x, x)"], "A ↔ A ∧ ∃x ∀y ¬R(x, y)", "true"),
    ],
)
def test_infinite_counterexamples_leave_the_answer_open(premises, conclusion, best):
    assert ruling(premises, conclusion) == Ruling(best, certain=False)


def answer(premises, ask, options, statement=None):
    choices = tuple(map(parse_choice, options))
    return decide(Problem(tuple(map(parse, premises)), ask, choices, statement and parse(statement)))


@pytest.mark.parametrize(
    ("ask", "options", "statement", "correct"),
    [
        ("follows", ["¬B → ¬A", "B → A", "◇ A", "◇ A ∧ ¬B", "none"], None, (0, 2)),
        ("follows", ["A", "none", "B"], None, (1,)),
        ("not-follows", ["¬B → ¬A", "B → A", "◇ A", "◇ A ∧ ¬B"], None, (1, 3)),
        ("possible", ["A ∧ ¬B", "B ∧ ¬A"], None, (1,)),
        ("impossible", ["A ∧ ¬B", "B ∧ ¬A"], None, (0,)),
        ("negation", ["¬A ∧ ¬B", "¬B", "¬A", "¬B ∧ C"], "A ∨ B", (0, 1)),
        ("equivalent", ["A", "B", "A ∧ C"], "A ∧ B", (0,)),
        ("missing-premise", ["A", "¬A", "A ∧ ¬B"], "B", (0,)),
    ],
)
def test_each_kind_of_question(ask, options, statement, correct):
    assert answer(["A → B"], ask, options, statement) == Answer(correct, certain=True)


@pytest.mark.parametrize(
    ("ask", "correct"),
    [
        ("follows", 0),
        ("not-follows", 1),
        ("possible", 1),
        ("impossible", 0),
        ("negation", 0),
        ("missing-premise", 1),
    ],
)
def test_inconsistent_premises_have_no_scenario(ask, correct):
    assert answer(["A", "¬A"], ask, ["B", "none"], "C") == Answer((correct,), certain=True)


def test_one_open_option_makes_the_answer_uncertain():
    assert answer(ENDLESS, "follows", ["∃x ∃y R(x, y)", "∃x R(x, x)"]) == Answer((0, 1), certain=False)
