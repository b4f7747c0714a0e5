"""An examiner's telling of a word problem has the facts that the solvers read, and is the usual one."""

import re

import pytest

from tests.questions.puzzles.reading import each_language
from tests.questions.puzzles.values.sample import FEW, forms_of, key_of, made_by, of_topic
from tests.questions.puzzles.values.stories import assembled

NUMERAL = r"\d+(?:[.,/]\d+)*"
each_topic = pytest.mark.parametrize("topic", ["percentages", "proportions", "equations", "probability"])


def twins(topic, lang):
    for form in forms_of(topic):
        yield from zip(made_by(form, lang, FEW), assembled(form, lang, FEW), strict=True)


def numerals(text):
    return set(re.findall(NUMERAL, text))


@each_language
@each_topic
def test_a_tale_loses_no_number_and_changes_no_option(topic, lang):
    for told, plain in twins(topic, lang):
        assert numerals(told.text) >= numerals(plain.text), told.text
        assert (told.id, told.options) == (plain.id, plain.options)


@each_language
@pytest.mark.parametrize("topic", ["percentages", "probability", "proportions"])
def test_no_wrong_options_reason_holds_the_keys_number(topic, lang):
    """Unless the question shows that number itself. Percentages and fractions count too."""
    checked = 0
    for question in of_topic(topic, lang):
        number = re.match(NUMERAL, key_of(question).text)
        if number and number[0] not in numerals(question.text):
            for option in (one for one in question.options if not one.correct):
                assert number[0] not in numerals(option.feedback.reason), question.text
                checked += 1
    assert checked > 200


@each_topic
def test_most_questions_of_the_exams_level_are_tales(topic):
    is_told = [told.text != plain.text for told, plain in twins(topic, "it") if told.level == 2]
    assert sum(is_told) > 0.65 * len(is_told)


@pytest.mark.parametrize(
    ("topic", "setting", "amount", "low", "high"),
    [
        ("probability", "smoke sensors", r"(\d+)%", 60, 95),
        ("probability", "a train and a ferry|pumpkin", r"(\d+)%", 40, 95),
        ("percentages", "cinemas|bicycle", r"(?:falls by|fall of) (\d+)%", 5, 30),
        ("percentages", "crate of fruit", r"(\d+) kg", 10, 48),
        ("proportions", "bicycle|cycle towards", r"(\d+) km/h", 10, 26),
        ("proportions", "choir", r"A choir of (\d+)", 8, 11),
        ("equations", "park’s three paths", r"(\d+) km", 9, 27),
        ("equations", "plank", r"([\d.]+) m\b", 0, 7),
    ],
)
def test_the_amounts_suit_the_setting(topic, setting, amount, low, high):
    texts = [question.text for question in of_topic(topic) if re.search(setting, question.text)]
    amounts = [float(one) for text in texts for one in re.findall(amount, text)]
    assert low <= min(amounts) and max(amounts) <= high
