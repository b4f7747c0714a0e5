import pytest

from tutor.base.messages import Messages
from tutor.logic.formula import Atom, Equal, Not, constants
from tutor.logic.parser import MAX_NESTING, FormulaError, parse
from tutor.logic.printer import show
from tutor.logic.problem import Claim, parse_choice, show_choice


@pytest.mark.parametrize(
    ("text", "bracketed"),
    [
        ("¬A ∧ B ∨ C → D ↔ E", "((((¬A) ∧ B) ∨ C) → D) ↔ E"),
        ("A → B → C", "A → (B → C)"),
        ("A ∨ B ⊕ C ∨ D", "((A ∨ B) ⊕ C) ∨ D"),
        ("A ⊕ B ⊕ C ∧ D", "(A ⊕ B) ⊕ (C ∧ D)"),
        ("∀x P(x) → Q(a)", "(∀x P(x)) → Q(a)"),
        ("∀x∃y¬x=y", "∀x (∃y (x ≠ y))"),
        ("not A and B or C xor D->E<->F", "¬A ∧ B ∨ C ⊕ D → E ↔ F"),
        ("forall x exists y (x != y) ⟷ A", "∀x ∃y (x ≠ y) ↔ A"),
        ("Citta\u0300(a)", "Città(a)"),
    ],
)
def test_binding_and_spellings(text, bracketed):
    assert parse(text) == parse(bracketed)


@pytest.mark.parametrize(
    ("usual", "spellings"),
    [
        ("¬A", ["~A", "!A", "-A", "∼A", "NOT A", "Not A", r"\neg A"]),
        ("¬(A ∨ B)", ["NOT (A OR B)", "~[A | B]", "!{A || B}", "-(A v B)", r"¬(A \/ B)"]),
        ("A ∧ B", ["A&B", "A && B", "A ^ B", "A · B", r"A /\ B", "A AND B", r"A \land B", "A ∧ B."]),
        ("A → B", ["A=>B", "A ⊃ B", "A-->B", "A ⇒ B", "A implies B", "(A) IMPLIES B"]),
        ("A ↔ B", ["A<=>B", "A ≡ B", "A<-->B", "A ⇔ B", "A iff B"]),
        (
            "∀x P(x)",
            ["∀xP(x)", "(∀x)P(x)", "[∀x] P[x]", "(x)P(x)", "∀x[P(x)]", "FORALL x P(x)", "forall xP(x)"],
        ),
        ("∀x cat(x)", ["∀xcat(x)"]),
        ("∀x1 P(x1)", ["∀x1P(x1)"]),
        ("∀x ¬P(x)", ["∀xnot P(x)", "∀x~P(x)", "(∀x)!P(x)"]),
        ("¬∃x P(x)", ["∄xP(x)", "~(∃x)P(x)"]),
        ("∀x (x = x)", ["∀xx=x", "∀x x = x"]),
        ("∀x V(x)", ["(x)V(x)", "∀xV(x)"]),
        ("∀x P(x) → ∀x P(x)", ["∀xP(x) → ∀xP(x)"]),
        ("∀who P(who)", ["∀whoP(who)", "∀who P(WHO)"]),
        ("∀x ∃y K(x, y)", ["∀x∃yK(x,y)", "(∀x)(∃y)K(x,y)", "(∀x∃y)K(x,y)", "∀x, ∃y K(x,y)"]),
        ("∀x ∀y young(x, y)", ["∀x∀yyoung(x,y)"]),
        ("∀y ∀x young(x, y)", ["∀y∀xyoung(x,y)"]),
        (
            "∀x ∀y K(x, y)",
            ["∀x,y K(x,y)", "∀x, yK(x,y)", "∀xy K(x,y)", "∀xyK(x,y)", "∀x y (K(x,y))", "(∀x,y)K(x,y)"],
        ),
        ("∃x ∃y ∃z (x ≠ y ∧ P(z))", ["∃x,y,z (x != y & P(z))", "∃xyz[x≠y ∧ P(z)]"]),
    ],
)
def test_the_spellings_of_textbooks_and_tools(usual, spellings):
    assert [show(parse(text)) for text in spellings] == [usual] * len(spellings)


@pytest.mark.parametrize(
    "text",
    [
        "∀xy P(xy)",
        "∀xP Q(xP)",
        "∀x (P(x) → Tax ∧ Exam ∧ Relax)",
        "∀y (P(y) → Dry ∧ Gym)",
        "∀x P(x) ∧ ∃x Q(x)",
        "Cx ∧ V ∧ Or(a, b) ∧ Exists(god) ∧ Iff ∧ v",
        "∀x Knows(x, y)",
    ],
)
def test_names_that_only_look_like_signs_or_slips_are_left_alone(text):
    assert show(parse(text)) == text


def test_names():
    names = ("o’neil", "d'annunzio", "42.3bn", "anne-marie", "è_così", "notte")
    assert parse(f"1st({', '.join(names)})") == Atom("1st", names)
    assert constants(parse("∀x P(x, y) ∧ Q(z)")) == ("y", "z")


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
        ("A # B", 3, "expected a connective"),
        ("P(a b)", 5, "a comma"),
        ("P(f(a))", 4, "a comma"),
        ("P()", 3, "a name"),
        ("∀(P)", 2, "a variable"),
        ("forall x. P(x)", 9, "use brackets"),
        ("∀x.P(x)", 3, "use brackets"),
        ("∀x . P(x)", 4, "use brackets"),
        ("∀x: P(x)", 3, "use brackets"),
        ("∀x, P(x) → Q", 3, "use brackets"),
        ("∀x, x = a", 3, "use brackets"),
        ("∀x P(x) → Q(x)", 13, "outside its quantifier"),
        ("Q(x) ∧ ∃xP(x)", 3, "outside its quantifier"),
        ("∀who P(who) → Q(Who)", 17, "outside its quantifier"),
        ("∀x P(a)", 2, "binds nothing"),
        ("∀x ∃x P(x)", 2, "binds nothing"),
        ("∀x,y P(x)", 4, "binds nothing"),
        ("∀X (P(x) → Q(x))", 7, "not the variable “X”"),
        ("∀x (P(x) → Q(X))", 14, "not the variable “x”"),
        ("∀x (Cx → Sx)", 5, "C(x)"),
        ("∀xPx", 3, "P(x)"),
        ("∀x∀y (P(x) ∧ Q(y) → Rxy)", 21, "R(x, y)"),
        ("∀x Rax", 4, "R(a, x)"),
        ("∀x (Catx → Sleeps(x))", 5, "Cat(x)"),
        ("∀x (P(x) → x)", 12, "not a statement"),
        ("¬(PvQ)", 3, "P ∨ Q"),
        ("NOT(P)", 1, "write ¬"),
        ("[A ∨ B)", 7, "closed by ]"),
        ("∃!x P(x)", 2, "a variable"),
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
    assert parse_choice(" none ") is parse_choice("None") is None
    assert parse_choice("possibly A") == parse_choice("◇A") == Claim(Atom("A"), possibly=True)
    for choice in (None, Claim(Atom("none")), Claim(parse("possibly ∧ A")), Claim(parse("A ∨ B"), True)):
        assert parse_choice(show_choice(choice)) == choice
    with pytest.raises(FormulaError, match="column 12"):
        parse_choice("possibly A B")
