import pytest

from tutor.logic.formula import Atom, Equal, Not, constants
from tutor.logic.parser import MAX_NESTING, FormulaError, parse
from tutor.logic.printer import show
from tutor.logic.problem import Claim, parse_choice, show_choice
from tutor.messages import Messages


@pytest.mark.parametrize(
    ("text", "bracketed"),
    [
        ("¬A ∧ B ∨ C → D ↔ E", "((((¬A) ∧ B) ∨ C) → D) ↔ E"),
        ("A → B → C", "A → (B → C)"),
        ("A ∨ B ⊕ C ∨ D", "((A ∨ B) ⊕ C) ∨ D"),
        ("A ⊕ B ⊕ C ∧ D", "(A ⊕ B) ⊕ (C ∧ D)"),
        ("∀x P(x) → Q(x)", "(∀x P(x)) → Q(x)"),
        ("∀x∃y¬x=y", "∀x (∃y (x ≠ y))"),
        ("not A and B or C xor D->E<->F", "¬A ∧ B ∨ C ⊕ D → E ↔ F"),
        ("forall x exists y (x != y) ⟷ A", "∀x ∃y (x ≠ y) ↔ A"),
        ("Citta\u0300(a)", "Città(a)"),
    ],
)
def test_binding_and_spellings(text, bracketed):
    assert parse(text) == parse(bracketed)


def test_names():
    names = ("o’neil", "d'annunzio", "42.3bn", "anne-marie", "è_così", "notte")
    assert parse(f"1st({', '.join(names)})") == Atom("1st", names)
    assert constants(parse("∀x P(x, y) ∧ Q(x)")) == ("y", "x")


def test_printing():
    assert show(Not(Equal("a", "b"))) == "a ≠ b"
    assert show(parse("forall x(P(x)and not Q(x,a)->R)")) == "∀x (P(x) ∧ ¬Q(x, a) → R)"


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ("", 1, "expected a formula"),
        ("A ∧", 4, "the formula ends"),
        ("(A ∨ B", 7, "closing bracket"),
        ("A ∨ B)", 6, "found “)”"),
        ("A & B", 3, "expected a connective"),
        ("P(a b)", 5, "a comma"),
        ("P(f(a))", 4, "a comma"),
        ("P()", 3, "a name"),
        ("∀(P)", 2, "a variable"),
        ("forall x. P(x)", 9, "use brackets"),
        ("∀x.P(x)", 3, "use brackets"),
        ("∀x . P(x)", 4, "use brackets"),
        ("A\u200b", 2, "U+200B"),
        ("(" * 5000 + "A", 102, "100 levels"),
        ("¬" * 5000 + "A", 102, "100 levels"),
        ("A→" * 5000 + "A", 203, "100 levels"),
        ("A⊕" * 5000 + "A", 204, "100 levels"),
        ("∀x" * 21 + " A", 41, "20 quantifiers"),
        ("P(" + "a," * 20 + "a)", 43, "20 arguments"),
        ("A∧" * 10_001, 20_001, "20000 characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_faults_give_the_column_and_what_was_expected(text, column, words):
    with pytest.raises(FormulaError) as caught:
        parse(text)
    assert caught.value.column == column
    assert words in str(caught.value)
    assert f"colonna {column}:" in caught.value.text(Messages("it"))


def test_the_deepest_formula_is_read():
    assert parse("(" * MAX_NESTING + "A" + ")" * MAX_NESTING) == Atom("A")


def test_choices():
    assert parse_choice(" none ") is None
    assert parse_choice("possibly A") == parse_choice("◇A") == Claim(Atom("A"), possibly=True)
    for choice in (None, Claim(Atom("none")), Claim(parse("possibly ∧ A")), Claim(parse("A ∨ B"), True)):
        assert parse_choice(show_choice(choice)) == choice
    with pytest.raises(FormulaError, match="column 12"):
        parse_choice("possibly A B")
