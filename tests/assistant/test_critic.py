from dataclasses import replace

import pytest

from benchmarks.critic import model_programs
from tests.assistant.examples import memory_of
from tutor.assistant.critic import criticise
from tutor.assistant.likeness import alike_objects, alike_predicates
from tutor.assistant.memory import Trial
from tutor.base.messages import LANGUAGES, Messages


def found(memory):
    findings = criticise(memory)
    assert all(finding.text(Messages(lang)) for finding in findings for lang in LANGUAGES)
    return [(finding.kind, *finding.labels) for finding in findings]


@pytest.mark.parametrize(
    ("premises", "conclusion", "expected"),
    [
        (["∀x (A(x) → B(x))", "A(tom)"], "B(tom)", []),
        (["A(tom) & ~B(tom) => C.", "A(tom) | C"], "C", []),
        (["A(tom", "B"], "B", [("syntax", "1")]),
        (["b(X) :- a(X).", "__import__('os').getcwd()"], "B", [("syntax", "1"), ("syntax", "2")]),
        (["A ∧ " * 5000 + "A"], "A", [("syntax", "1")]),
        (["A", ""], "A", [("unread", "2")]),
        (["∀x A(x) → B(x)"], "B(tom)", [("syntax", "1")]),
        (["∀cat A(cat) → B(cat)"], "B(tom)", [("syntax", "1")]),
        (["A(x) → B(x)"], "B(tom)", [("free_variable", "1")]),
        (["Likes(ada, tom)", "Likes(tom)"], "Likes(tom)", [("arity", "1", "2")]),
        (["∀x (Cats(x) → B(x))", "IsCat(tom)"], "B(tom)", [("near_duplicate", "1", "2")]),
        (["∀xCat(x)", "Sleeps(Tom)"], "cat(tom) & sleeps(tom)", []),
        (["A(big_tom)"], "A(bigTom)", [("near_duplicate", "1", "conclusion")]),
        (["Feline(tom)"], "Cat(tom)", [("foreign_word", "conclusion")]),
        (["A"], "A ∨ B", []),
        (["∀x A(x)"], "A(newcomer)", []),
        (["A", "C", "A → B", "D", "¬B"], "C", [("inconsistent", "1", "3", "5")]),
    ],
)
def test_each_kind_of_fault_is_found_in_its_sentences(premises, conclusion, expected):
    assert found(memory_of(*premises, conclusion=conclusion)) == expected


def test_a_verdict_that_only_small_cases_support_is_not_passed():
    endless = ["∀x ∃y R(x, y)", "∀x ¬R(x, x)", "∀x ∀y ∀z (R(x, y) ∧ R(y, z) → R(x, z))"]
    assert found(memory_of(*endless, conclusion="∃x ∀y ¬R(y, x)")) == [("unsettled",)]


def test_two_symbols_with_the_same_words_are_near_duplicates():
    words = {
        "Big(x)": "x is large",
        "Large(x)": "x is large",
        "Owns(x, y)": "x owns y",
        "Of(y, x)": "x owns y",
    }
    memory = memory_of("Big(a) ∧ Owns(a, b)", "Large(b) ∧ Of(a, b)", conclusion="Big(b)", words=words)
    assert found(memory) == [("near_duplicate", "1", "2")]


def test_a_wrong_option_may_bring_its_own_word_but_not_all_of_them():
    assert found(memory_of("A", options=["A", "B", "none"])) == []
    assert found(memory_of("A", options=["C", "B", "none"])) == [("foreign_word", "A")]
    assert found(memory_of("A → B", conclusion="B", options=["A", "C"], ask="missing-premise")) == []
    assert found(memory_of("A", options=["possibly A", "A"], ask="possible")) == [("possibly", "A")]


def test_a_models_own_test_catches_a_converse():
    trial = Trial("1", ("Cat(k)",), "Purrs(k)", "true")
    idle = (
        Trial("1", ("Cat(",), "Purrs(k)", "true"),
        Trial("1", (), "Flies(k)", "true"),
        Trial("2", (), "Purrs(tom)", "true"),  # it needs another sentence too
        replace(trial, label="9"),
    )

    def tested(rule):
        return found(memory_of(rule, "Cat(tom)", conclusion="Purrs(tom)", trials=(trial, *idle)))

    assert tested("∀x (Cat(x) → Purrs(x))") == []
    assert tested("∀x (Purrs(x) → Cat(x))") == [("failed_test", "1")]


@pytest.mark.parametrize(
    "pair",
    [
        "Cat cats",
        "PlaysChess play_chess",
        "Tall NotTall",
        "Fly Flies",
        "Musicista Musiciste",
        "Musician Musican",
    ],
)
def test_spellings_of_one_predicate_are_alike(pair):
    assert alike_predicates(*pair.split())


@pytest.mark.parametrize(
    "pair",
    [
        "Nonno Nonna",
        "Typical Atypical",
        "Employer Employee",
        "Father Grandfather",
        "ClassA ClassB",
        "P1 P2",
        "A As",
    ],
)
def test_different_predicates_are_not(pair):
    assert not alike_predicates(*pair.split())


def test_names_are_alike_only_in_their_case_and_spacing():
    assert alike_objects("the_Big_cat", "bigCat")
    assert not alike_objects("mario", "maria")


def test_real_programs_that_pass_the_critic_are_more_often_right(shared_data):
    replays = model_programs(shared_data)
    passed, flagged = ([one.right for one in replays if bool(one.kinds) == side] for side in (False, True))

    assert all(one.kinds for one in replays if one.verdict in (None, "inconsistent"))
    assert sum(passed) / len(passed) > sum(flagged) / len(flagged)


@pytest.mark.parametrize(
    ("premise", "kind"),
    [
        ("If(rains, wet)", "logical_word"),
        ("Nobody(tom)", "logical_word"),
        ("Cat(tom) and Tom", "thing_as_statement"),
    ],
)
def test_a_word_that_is_used_as_what_it_is_not(premise, kind):
    assert found(memory_of(premise, "Purrs(tom)", conclusion="Purrs(tom)")) == [(kind, "1")]
