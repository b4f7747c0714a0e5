import re

import pytest

from tests.quiz.sample import questions, six_hundred
from tutor.explain.mistake_names import mistake_name
from tutor.messages import Messages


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
