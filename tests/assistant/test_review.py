"""What the student is shown: readings, proofs, pictures and derived facts."""

import json

import pytest
from hypothesis import given, settings

from tests.assistant.examples import FAITHFUL, WORDS, memory_of
from tests.blocks import blocks_of
from tests.logic.test_against_z3 import formula_lists
from tutor.assistant.grounding import derive
from tutor.assistant.memory import Memory, Statement
from tutor.assistant.practice import as_question
from tutor.assistant.reading import Reader
from tutor.assistant.review import review
from tutor.assistant.solver import Solver
from tutor.assistant.wordbook import vocabulary_of, with_starters, with_word
from tutor.base.errors import FaultyInput
from tutor.logic.formula import Atom, Not, constants
from tutor.logic.parser import FormulaError, parse
from tutor.logic.printer import show
from tutor.logic.problem import ASKS
from tutor.logic.reasoner import Reasoner

ITALIAN = {
    "G(x)": "x è un gatto",
    "N(x)": "x è nero",
    "S(x, y)": "x segue y",
    "P": "piove",
    "T(x)": "x mangia tutto e dorme",
}
RULE, FACT, PURRS = FAITHFUL.values()


@pytest.mark.parametrize(
    ("formula", "reading"),
    [
        ("∀x (G(x) → ¬N(x))", "Per ogni X, se X è un gatto, allora X non è nero."),
        ("∃x (G(x) ∧ ∀y S(y, x))", "Per almeno un X, X è un gatto e (per ogni Y, Y segue X)."),
        ("¬P ∨ G(tom) ∧ N(tom)", "(non è vero che piove) e/o (Tom è un gatto e Tom è nero)."),
        ("¬(P ∧ G(tom))", "Non è vero che (piove e Tom è un gatto)."),
        ("P ⊕ ada = tom", "O piove o Ada coincide con Tom, ma non entrambe le cose."),
        ("¬T(tom)", "Non è vero che Tom mangia tutto e dorme."),
        ("AmicoDi(ada, de_luca)", "Per Ada, De Luca (in quest’ordine) vale «amico di»."),
        ("¬Q(tom) ∧ ¬Q", "Per Tom non vale «Q» e non vale «Q»."),
        ("◇ P", "Può darsi che sia così: piove."),
        ("P ∧", ""),
    ],
)
def test_a_formula_is_read_back_from_the_meanings_alone(formula, reading):
    assert Reader(memory_of(words=ITALIAN, lang="it")).written(formula) == reading


def test_words_that_lose_a_term_or_hold_braces_cannot_mislead():
    reader = Reader(memory_of(words={"K(x, y)": "x knows someone", "C(x)": "x is a {cat} <b>"}))

    assert reader.written("K(a, b)") == "“K” holds of A, B (in that order)."
    assert reader.written("¬C(tom)") == "Tom is not a {cat} <b>."


def test_a_true_conclusion_has_a_proof_and_its_fact_has_grounds():
    shown = review(memory_of(RULE, "Dog(rex)", FACT, conclusion=PURRS, words=WORDS))
    [proof] = shown.explanations

    assert [(line.label, line.rule) for line in blocks_of(proof).derivation.lines] == [
        ("1", "premise"),
        ("3", "premise"),
        ("4", "modus-ponens"),
    ]
    assert shown.derived == ("Tom purrs. It follows from premise 1, given that Tom is a cat.",)


def test_an_open_conclusion_has_two_pictures_with_every_sentence_marked():
    shown = review(memory_of(RULE, PURRS, conclusion=FACT, words=WORDS))

    assert shown.answer == "uncertain"
    assert [[check.holds for check in blocks_of(case).checks] for case in shown.explanations] == [
        [True, True, True],
        [True, True, False],
    ]
    assert blocks_of(shown.explanations[1]).pictures[0].sets == ("is a cat", "purrs")
    assert "Tom is not a cat and Tom purrs." in blocks_of(shown.explanations[1]).description


def test_a_negation_is_reached_by_steps_that_can_be_undone():
    memory = memory_of(conclusion=RULE, options=["∃x (Cat(x) ∧ ¬Purrs(x))"], ask="negation", words=WORDS)
    [reason] = review(memory).explanations

    assert [line.rule for line in blocks_of(reason).derivation.lines] == ["premise", "quantifier-negation"]
    assert (
        blocks_of(reason).derivation.lines[-1].text
        == "For at least one X, X is a cat and (it is not true that X purrs)."
    )


def test_a_verdict_says_when_it_rests_on_an_assumption():
    memory = memory_of(RULE, FACT, conclusion=PURRS)
    assumed = memory.changed({"1": Statement("Cats purr.", RULE, assumed=True)})
    assert (review(memory).rests_on_assumptions, review(assumed).rests_on_assumptions) == (False, True)


def _without_slips(formula):
    try:
        return parse(show(formula))
    except FormulaError:
        return Atom("Rains")


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(formula_lists((0, 1, 2), (3, 4, 5)))
def test_any_formulas_can_be_reviewed_and_every_derived_fact_follows(formulas):
    formulas = [_without_slips(formula) for formula in formulas]
    first, second, *premises = map(show, formulas)
    ask = ASKS[len(first) % len(ASKS)]
    for memory in (
        memory_of(*premises, conclusion=first, lang="it"),
        memory_of(*premises, conclusion=first, options=[second, "none"], ask=ask),
    ):
        shown = review(memory)
        assert shown.answer and all(shown.readings.values())
        assert all(one.text for one in shown.explanations)
    solver = Solver(memory)
    for derived in () if solver.clash else derive(solver.premises, constants(*formulas)):
        told = [solver.premises[derived.rule], *derived.grounds, Not(derived.fact)]
        assert not Reasoner(formulas).check(told).satisfiable


def test_rules_are_chained_forwards_and_backwards_with_no_spare_ground():
    solver = Solver(memory_of("A ∧ Z", "A ∨ Z → B", "C → ¬B", "C ∨ D", conclusion="D"))
    found = [(show(one.fact), one.rule, *map(show, one.grounds)) for one in derive(solver.premises, ())]
    assert found == [("B", "2", "Z"), ("¬C", "3", "B"), ("D", "4", "¬C")]


def test_real_exam_forms_get_their_keys_with_a_reason_for_each_option(shared_data):
    for line in (shared_data / "exam-forms.jsonl").read_text("utf-8").splitlines():
        form = json.loads(line)
        memory = memory_of(
            *form["premises"], conclusion=form.get("statement"), options=form["options"], ask=form["ask"]
        )
        shown = review(memory)

        assert shown.answer == "+".join("ABCDE"[at] for at in form["expected"])
        assert all(
            blocks_of(one).derivation or blocks_of(one).description or "other" in one.headline
            for one in shown.explanations
        )


@pytest.mark.parametrize(("conclusion", "key"), [(PURRS, 0), (f"¬{PURRS}", 1), ("Cat(rex)", 2)])
def test_a_saved_argument_is_a_question_with_three_options(conclusion, key):
    question = as_question(memory_of(RULE, FACT, conclusion=conclusion, words=WORDS))

    assert question.key == key
    assert "1. For every X, if X is a cat, then X purrs." in question.text
    assert [one.feedback.headline.startswith("Not this one") for one in question.options].count(True) == 2


@pytest.mark.parametrize("options", [["A", "A ∨ B"], ["B", "¬A"], ["A", *"BCDEF"]])
def test_a_question_without_one_key_or_with_too_many_options_cannot_be_practised(options):
    with pytest.raises(FaultyInput, match="To be practised"):
        as_question(memory_of("A", options=options))


def test_a_students_words_become_symbols_that_never_collide():
    memory = Memory("it")
    symbols = []
    for kind, words in [
        ("property", "è un’atleta"),
        ("event", "atleta"),
        ("name", "X"),
        ("name", "Or"),
        ("name", "猫"),
    ]:
        memory, symbol = with_word(memory, kind, words)
        symbols.append(symbol)

    assert symbols == ["Atleta", "Atleta_2", "x_2", "or_2", "p"]
    assert with_word(memory, "property", "È un’atleta.") == (memory, "Atleta")
    assert Reader(memory).written("¬Atleta(or_2)") == "Or non è un’atleta."
    assert vocabulary_of(with_starters(memory)).relations == {"Ammira": "ammira"}
