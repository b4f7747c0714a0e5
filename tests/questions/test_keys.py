"""Keys and scenarios, judged from the published formulas alone, by Z3 and the plain evaluator."""

import pytest

from tests.depth import THOROUGH
from tests.judging import equivalent, fits, satisfiable
from tests.questions.sample import questions, six_hundred
from tutor.explain.exercise_json import exercise_from_json
from tutor.logic.formula import Implies, Not, constants
from tutor.logic.idioms import existential_imports
from tutor.logic.parser import parse
from tutor.logic.problem import parse_choice
from tutor.logic.scenario import Scenario, holds
from tutor.questions.formulas.judge import Judge
from tutor.questions.formulas.sketch import Sentence, Sketch
from tutor.questions.library import load_library
from tutor.questions.source import Redraw


def parts(question):
    claims = [*map(parse_choice, question.statements)]
    claims = claims or [parse_choice(option.formula) for option in question.options]
    return [*map(parse, question.premises)], question.statement and parse(question.statement), claims


def z3_key(question, also=()):
    premises, statement, claims = parts(question)
    ask = "follows" if question.statements else question.ask
    fitting = [
        at for at, claim in enumerate(claims) if claim and fits(ask, [*premises, *also], claim, statement)
    ]
    if question.ask == "which":
        return [at for at, option in enumerate(question.options) if list(option.positions) == fitting]
    if question.ask == "how-many":
        count = len(claims) - len(fitting) if question.counts_the_rest else len(fitting)
        return [at for at, option in enumerate(question.options) if option.value == count]
    return fitting or [at for at, claim in enumerate(claims) if claim is None]


def assert_sound(question):
    premises, statement, claims = parts(question)
    assert satisfiable(*premises)
    assert [at for at, option in enumerate(question.options) if option.correct] == z3_key(question)
    assert len({option.text for option in question.options}) == 5
    told = [*premises, *filter(None, [statement]), *(claim.formula for claim in claims if claim)]
    worded = [
        formula
        for formula in told
        if formula not in premises[len(exercise_from_json(question.exercise).premises) :]
    ]
    assert z3_key(question, existential_imports(*worded)) == [question.key]


@pytest.mark.parametrize("start", range(0, 600 if THOROUGH else 200, 200))
def test_z3_finds_the_same_key_with_or_without_existential_import(start):
    for question in six_hundred()[start : start + 200]:
        assert_sound(question)


@pytest.mark.parametrize("story", load_library().templates, ids=lambda story: story.id)
def test_every_story_is_sound(story):
    for question in questions(template=story.id, count=2, seed=1):
        assert_sound(question)


def test_the_two_published_examples_have_their_published_keys():
    [brothers] = questions("en", template="two-neighbours", count=1, seed=0)
    first, second = (parse(premise).right for premise in brothers.premises[1:])
    assert parse(brothers.options[brothers.key].formula) == Implies(second, Not(first))
    [children] = questions("en", template="caretakers-children", count=1, seed=0)
    assert children.options[children.key].text.capitalize().startswith("The caretaker has no children or")


def test_keys_are_fair():
    for question in six_hundred():
        premises, statement, claims = parts(question)
        key = None if question.statements else claims[question.key]
        if key and question.ask == "follows" and isinstance(key.formula, Implies):
            assert satisfiable(*premises, key.formula.condition)
        if key and question.ask == "missing-premise":
            assert satisfiable(*premises, Not(statement))
            assert not equivalent(key.formula, statement)
        for claim in claims:
            assert not (claim and claim.possibly) or satisfiable(*premises, Not(claim.formula))


@pytest.mark.parametrize("premise", ["∀x (A(x) → ¬B(x))", "¬∃x (A(x) ∧ B(x))"])
def test_no_option_is_wrong_only_because_the_second_group_of_a_no_may_be_empty(premise):
    option = Sentence(parse("∃x (B(x) ∧ ¬A(x))"))
    judge = Judge(Sketch({}, "follows", (Sentence(parse(premise)),), (option,)), ())
    with pytest.raises(Redraw):
        judge.check_fair(option)


def test_every_scenario_makes_its_point():
    shown = 0
    for question in six_hundred():
        premises, statement, claims = parts(question)
        for at, option in enumerate(question.options):
            if (record := option.feedback.scenario) is None:
                continue
            shown += 1
            scenario = Scenario(record.things, frozenset(map(parse, record.facts)))
            told = [*premises, *filter(None, [statement]), *(claim.formula for claim in claims if claim)]
            assert set(constants(*told, *scenario.facts)) <= set(scenario.things)
            assert all(holds(premise, scenario) for premise in premises)
            if question.statements:
                assert any(holds(claim.formula, scenario) == claim.possibly for claim in claims)
                continue
            true = holds(claims[at].formula, scenario)
            if question.ask in ("negation", "equivalent"):
                assert (true == holds(statement, scenario)) == (question.ask == "negation")
            elif question.ask == "missing-premise":
                assert true and not holds(statement, scenario)
            else:
                assert true == (claims[at].possibly or question.ask in ("possible", "impossible"))
    assert shown > 1500
