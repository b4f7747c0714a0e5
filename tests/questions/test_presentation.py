from collections import Counter
from statistics import mean

import pytest

from tests.questions.sample import questions
from tests.questions.test_keys import z3_key
from tutor.model.selection import Presentation
from tutor.questions.library import load_library
from tutor.questions.topics import FORMULA_TOPICS

THREE, PLAIN = Presentation(options=3), Presentation(plain=True)


def of_every_topic(lang="it", **selection):
    return [
        one for topic in FORMULA_TOPICS for one in questions(lang, topic=topic, count=15, seed=4, **selection)
    ]


def test_three_options_have_one_key_in_any_position():
    sample = of_every_topic(presentation=THREE)
    assert min(Counter(one.key for one in sample).values()) > len(sample) / 5
    for story in load_library().templates:
        sample += questions(template=story.id, count=1, seed=4, presentation=THREE)

    assert all(len(one.options) == 3 and z3_key(one) == [one.key] for one in sample)


@pytest.mark.parametrize("lang", ["it", "en"])
def test_plain_language_words_the_same_formulas_more_briefly(lang):
    def logic(question):
        return question.premises, question.statement, [(one.formula, one.correct) for one in question.options]

    exam, plain = of_every_topic(lang), of_every_topic(lang, presentation=PLAIN)

    assert list(map(logic, plain)) == list(map(logic, exam))
    longest = [mean(max(map(len, one.text.splitlines())) for one in sample) for sample in (plain, exam)]
    assert longest[0] < 0.7 * longest[1]
    for question in plain:
        assert len({option.text for option in question.options}) == 5
        if question.ask != "equivalent":  # where seeing through the wording is the question
            assert not any(turn in question.text for turn in ("a meno che", "unless", "wrong to deny"))
