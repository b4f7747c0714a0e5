"""An examiner's telling of a word problem has the facts that the solvers read, and is the usual one."""

import re

import pytest

from tests.questions.puzzles.reading import each_language
from tests.questions.puzzles.values.sample import FEW, forms_of, made_by
from tests.questions.puzzles.values.stories import assembled

each_topic = pytest.mark.parametrize("topic", ["percentages", "proportions", "equations", "probability"])


def twins(topic, lang):
    for form in forms_of(topic):
        yield from zip(made_by(form, lang, FEW), assembled(form, lang, FEW), strict=True)


def numerals(question):
    return set(re.findall(r"\d+(?:[.,/]\d+)*", question.text))


@each_language
@each_topic
def test_a_tale_loses_no_number_and_changes_no_option(topic, lang):
    for told, plain in twins(topic, lang):
        assert numerals(told) >= numerals(plain), told.text
        assert (told.id, told.options) == (plain.id, plain.options)


@pytest.mark.parametrize("topic", ["percentages", "probability"])
def test_no_wrong_option_is_called_the_rest_of_the_key(topic):
    for form in forms_of(topic):
        for question in made_by(form, "it", FEW):
            for option in (one for one in question.options if not one.correct):
                assert not re.search("caso contrario|di quanto cambia", option.feedback.reason), question.text


@each_topic
def test_most_questions_of_the_exams_level_are_tales(topic):
    is_told = [told.text != plain.text for told, plain in twins(topic, "it") if told.level == 2]
    assert sum(is_told) > 0.65 * len(is_told)
