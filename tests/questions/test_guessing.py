"""A small sample only finds a gross leak. `benchmarks.guessing` holds each form to a tighter limit."""

from dataclasses import replace

import pytest

from benchmarks.guessing import LIMIT, best_rule, guessing_rates, sample_of
from tests.depth import THOROUGH
from tests.questions.sample import six_hundred
from tutor.questions.topics import TOPICS

FORMS = {form.id: form for topic in TOPICS.values() if not topic.slow for form in topic.forms}
SAMPLE, GROSS = 90, 0.42


def test_no_rule_on_the_options_finds_the_key_of_the_topics_in_formulas():
    rule, rate = best_rule(six_hundred("it"))
    assert rate <= LIMIT, rule


def test_length_does_not_give_the_key_away_in_english_either():
    rates = guessing_rates(six_hundred("en"))
    assert max(rates["most: length"], rates["least: length"]) <= LIMIT


@pytest.mark.parametrize("name", list(FORMS)[:: 1 if THOROUGH else 3])
def test_no_rule_on_the_options_finds_the_key_of_a_form(name):
    rule, rate = best_rule(sample_of(FORMS[name], SAMPLE))
    assert rate <= GROSS, rule


def test_a_word_that_marks_the_key_is_noticed():
    def marked(question):
        options = [
            replace(one, text=f"{one.text} {'ab' if one.correct else 'cd'}") for one in question.options
        ]
        return replace(question, options=tuple(options))

    assert best_rule([*map(marked, sample_of(FORMS["rules-points"], SAMPLE))])[1] > 0.9
