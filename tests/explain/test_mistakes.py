import re

import pytest

from tests.blocks import blocks_of
from tests.questions.sample import questions, six_hundred
from tutor.base.messages import Messages
from tutor.explain.mistake_names import mistake_name


def test_most_wrong_options_of_the_first_two_levels_have_a_named_mistake():
    wrong = [o for q in six_hundred() if q.level < 3 for o in q.options if not o.correct]
    assert sum(option.mistake is not None for option in wrong) / len(wrong) >= 0.8


def test_a_mistake_has_a_name_and_one_tentative_sentence_and_a_key_has_none():
    for option in (option for question in six_hundred() for option in question.options):
        assert not (option.correct and option.mistake)
        if option.mistake:
            assert option.feedback.mistake.startswith("Forse ")
            assert mistake_name(option.mistake, Messages("it")) != option.mistake


@pytest.mark.parametrize(
    ("template", "formula", "mistake"),
    [
        ("travel-advert", r"∀x \(Client\(x\) → ¬Satisfied\(x\)\)", "all-negated-as-none"),
        ("street-market", r"∃x \(Florist\(x\) ∧ Van\(x\)\)", "undistributed-middle"),
    ],
)
def test_a_classic_slip_is_recognised_from_the_formulas(template, formula, mistake):
    options = (o for q in questions("en", template=template, count=8, seed=1) for o in q.options)
    assert {option.mistake for option in options if re.fullmatch(formula, option.formula)} == {mistake}


def said_of(template, formula):
    options = (o for q in questions("en", template=template, count=8, seed=1) for o in q.options)
    return [option.feedback.mistake for option in options if re.fullmatch(formula, option.formula)]


def test_the_rule_that_is_quoted_is_the_one_that_the_option_turns_round():
    said = said_of("late-train", "Crowded → Works")
    assert said and all("“If the waiting room is full, then the line is under repair”" in one for one in said)


def test_a_chain_read_backwards_names_each_of_its_rules():
    said = said_of("party-guests", r"¬Goes\(\w+\) → Goes\(\w+\)")
    assert "Perhaps you think that premises 1 and 2 also work backwards." in said


def test_a_missed_chain_names_every_premise_that_the_argument_needs():
    missed = [o.feedback for q in six_hundred() for o in q.options if o.mistake == "chain-missed"]
    counts = set()
    for feedback in missed:
        named = re.findall(r"\d", feedback.mistake.rpartition("premesse")[2])
        assert named == re.findall(r"\d", blocks_of(feedback).conclusion)
        counts.add(len(named))
    assert max(counts) > 2
