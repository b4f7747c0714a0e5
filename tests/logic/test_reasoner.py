from tutor.logic.parser import parse
from tutor.logic.printer import show
from tutor.logic.reasoner import Finding, Reasoner


def formulas(*texts):
    return [parse(text) for text in texts]


def scenario_of(true, false=(), prefer=()):
    true, false, prefer = formulas(*true), formulas(*false), formulas(*prefer)
    found = Reasoner(true + false + prefer).scenario(true, false, prefer=prefer)
    return found and (found.things, sorted(map(show, found.facts)))


def test_fewest_things_then_fewest_facts():
    assert scenario_of(["∃x A(x)", "∃x B(x)"]) == (("p1",), ["A(p1)", "B(p1)"])
    assert scenario_of(["A ∧ B ∨ C"]) == (("p1",), ["C"])
    assert scenario_of(["∃x A(x)", "¬A(p1)"]) == (("p1", "p2"), ["A(p2)"])
    assert scenario_of(["A"], ["A ∨ B"]) is None


def test_ties_go_to_the_earliest_thing_and_the_first_predicate():
    assert scenario_of(["zoe ≠ ada", "∃x (Z(x) ∨ A(x))"]) == (("zoe", "ada"), ["Z(zoe)"])


def test_preferred_formulas_come_before_size():
    premises = ["∀x (A(x) → ¬B(x))"]
    assert scenario_of(premises) == (("p1",), [])
    assert scenario_of(premises, prefer=["∃x A(x)", "∃x B(x)"]) == (("p1", "p2"), ["A(p1)", "B(p2)"])


def test_as_many_preferences_as_fit_and_the_earlier_among_equals():
    assert scenario_of(["A → ¬B ∧ ¬C"], prefer=["A", "B", "C"])[1] == ["B", "C"]
    assert scenario_of(["A → ¬B"], prefer=["B", "A"])[1] == ["B"]


def test_every_constant_exists_in_every_query():
    alone, named = formulas("∀x ∀y x = y", "P(a) ∧ P(b)")
    assert Reasoner([alone]).check([alone]) == Finding(satisfiable=True, certain=True)
    assert Reasoner([alone, named]).check([alone]) == Finding(satisfiable=False, certain=True)


def test_needed_premises_are_minimal_and_found_by_deleting_in_order():
    *premises, conclusion = formulas("B", "A", "Z", "A → B", "B → C", "C")
    assert Reasoner([*premises, conclusion]).needed(premises, false=[conclusion]) == (1, 3, 4)


def test_a_premise_is_needed_where_only_an_infinite_scenario_would_remain():
    premises = formulas(
        "∀x ∀y ¬R(x, y)", "∀x ∃y R(x, y)", "∀x ¬R(x, x)", "∀x ∀y ∀z (R(x, y) ∧ R(y, z) → R(x, z))"
    )
    assert Reasoner(premises).needed(premises) == (0, 1)
