"""What is said of a statement that the text leaves open, and of the slips that lead to it."""

import re

from tests.judging import satisfiable
from tests.questions.sample import questions, six_hundred
from tutor.explain.exercise_json import exercise_from_json
from tutor.explain.misreadings import reversed_rule
from tutor.logic.formula import Not
from tutor.logic.idioms import affirmed


def feedback_of(template, count=8):
    return [
        one.feedback for q in questions("en", template=template, count=count, seed=1) for one in q.options
    ]


def test_a_count_that_one_statement_would_bear_out_is_refuted_with_two():
    checked = 0
    for question in (one for one in six_hundred("en") if one.countables and one.options[0].value is not None):
        truth, total = question.options[question.key].value, len(question.countables)
        for option in (one for one in question.options if not one.correct):
            takes_two = 0 < option.value < total and option.value == (
                1 if option.value < truth else total - 1
            )
            assert (f"cannot be {option.value}." in option.feedback.text) == takes_two, option.feedback.text
            checked += takes_two
    assert checked > 10


def test_the_rules_that_would_have_to_work_backwards_would_then_give_the_statement():
    checked = 0
    for question in (one for one in six_hundred("en") if "backwards too" in one.solution_text):
        exercise = exercise_from_json(question.exercise)
        formulas = {one.label: one.formula for one in (*exercise.premises, *exercise.claims)}
        for label, cited in re.findall(
            r"(\w+) is not certain: it would need (.+?) to", question.solution_text
        ):
            converses = [reversed_rule(affirmed(formulas[one])) for one in re.findall(r"\d", cited)]
            assert satisfiable(*exercise.given, Not(formulas[label]))
            assert not satisfiable(*exercise.given, *converses, Not(formulas[label]))
            checked += 1
    assert checked > 1


def test_a_sufficient_condition_is_said_to_be_enough_for_something():
    reasons = [one.reason for one in feedback_of("language-placement") if "other ways" in one.reason]
    assert reasons and all("enough to join the advanced course" in one for one in reasons)
    assert all("does not pass the entry test" in one for one in reasons)


def test_a_known_liar_is_not_just_suspected():
    slips = [one.mistake for one in feedback_of("rumours-about-a-club") if one.mistake]
    assert any("but sentence 3 says that" in one for one in slips)
    assert [one for one in slips if re.search("might be lying|negative word", one)] == []


def test_what_nobody_mentions_is_said_to_be_unmentioned():
    reasons = [one.reason for one in feedback_of("fork-in-the-road") if "bridge" in one.reason]
    assert reasons and all(one.startswith("Nobody says anything about whether the bridge") for one in reasons)


def test_roles_are_not_called_mixed_up_where_two_groups_keep_them():
    options = [one for question in six_hundred("en") for one in question.options]
    slips = [one for one in options if one.mistake == "relation-reversed" and "≠" not in one.formula]
    assert slips and [one.text for one in slips if "who does what" in one.feedback.mistake] == []
