import re

import pytest

from benchmarks.questions import of_the_formula_topics
from tests.judging import satisfiable
from tests.questions.sample import questions, six_hundred
from tutor.base.messages import Messages
from tutor.explain.mistake_names import mistake_name
from tutor.explain.mistakes import Diagnosis
from tutor.logic.formula import Not
from tutor.model.selection import Selection


def test_about_half_the_wrong_options_of_the_first_two_levels_have_a_named_mistake():
    wrong = [o for q in six_hundred() if q.level < 3 for o in q.options if not o.correct]
    assert sum(option.mistake is not None for option in wrong) / len(wrong) >= 0.45


def test_a_mistake_has_a_name_and_one_tentative_sentence_and_a_key_has_none():
    for option in (option for question in six_hundred() for option in question.options):
        assert not (option.correct and option.mistake)
        if option.mistake:
            assert option.feedback.mistake.startswith("Forse")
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


def test_the_rule_that_is_named_is_the_one_that_the_option_turns_round():
    said = said_of("late-train", "Crowded → Works")
    assert said and all("sentence 2 backwards" in one for one in said)


def test_a_chain_read_backwards_names_each_of_its_rules():
    said = said_of("party-guests", r"¬Goes\(\w+\) → Goes\(\w+\)")
    assert any("sentences 1 and 2 backwards" in one for one in said)


def test_a_named_misreading_really_makes_the_option_follow(monkeypatch):
    named = []
    diagnose = Diagnosis.of

    def noting(self, claim, scenario):
        named.append((self.exercise, claim, mistake := diagnose(self, claim, scenario)))
        return mistake

    monkeypatch.setattr(Diagnosis, "of", noting)
    list(of_the_formula_topics(Selection(count=120, seed=5), "en"))

    misread = [one for one in named if one[2] and one[2].believed and one[0].task == "follows"]
    assert len(misread) > 60
    for exercise, claim, mistake in misread:
        wanted = Not(claim.formula) if claim.possibly else claim.formula
        others = [one for one in exercise.given if one != mistake.about.formula]
        readings = ([*exercise.given, mistake.believed], [*others, mistake.believed])
        assert any(satisfiable(*one) and not satisfiable(*one, Not(wanted)) for one in readings), mistake


def test_a_speaker_is_not_said_to_be_believed_by_an_option_that_supposes_them_to_lie():
    believed = [
        (re.search(r"creduto ad? (\w+)", option.feedback.mistake)[1], option.text)
        for question in six_hundred()
        for option in question.options
        if option.mistake == "speaker-believed"
    ]
    assert len(believed) > 20
    assert [text for name, text in believed if re.search(f"[Ss]e {name} è bugiard", text)] == []


def test_two_people_on_one_side_of_a_third_are_said_to_be_ordered_only_where_the_text_leaves_it_open():
    options = (option for question in six_hundred() for option in question.options)
    reasons = [one.feedback.reason for one in options if "con una terza" in one.feedback.mistake]
    assert reasons and all("non confronta mai" in one for one in reasons)
