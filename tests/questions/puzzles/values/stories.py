"""Reads a word problem back from its English text, knowing nothing of how it was made."""

import re
from fractions import Fraction
from functools import cache

from tests.questions.puzzles.reading import wordings
from tests.questions.puzzles.values.sample import made_by

UNDETERMINED = "determined"
COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5}
_PARTS = "half|a third|a quarter|a fifth|a sixth|a seventh|an eighth|a ninth|a tenth|an eleventh|a twelfth"
_IN_WORDS = {word: Fraction(1, under) for under, word in enumerate(_PARTS.split("|"), 2)}
_IN_WORDS |= {"a sixteenth": Fraction(1, 16), "twice": 2, "three times": 3, "four times": 4, "five times": 5}
NUMBER = rf"(?:\d+/\d+|\d+(?:,\d{{3}})*(?:\.\d+)?|\b(?:{'|'.join(_IN_WORDS)})\b(?!-))"


def numbers(text):
    return [Fraction(_IN_WORDS.get(one) or one.replace(",", "")) for one in re.findall(NUMBER, text)]


def wholes(text):
    return [int(one) for one in numbers(text)]


def found(pattern, text):
    """The numbers that stand where the pattern has "#"."""
    match = re.search(pattern.replace("#", f"({NUMBER})"), text)
    return match and [numbers(group)[0] for group in match.groups()]


def equal_to(expected):
    return lambda option: numbers(option)[:1] == [expected]


def passing(test):
    return lambda option: bool(numbers(option)) and test(numbers(option)[0])


def the_only(solutions):
    """Several solutions leave only the option that says so."""
    first, *others = set(solutions)
    return (lambda option: UNDETERMINED in option) if others else equal_to(first)


@cache
def _asides(topic):
    return [one for name, (one, *_) in wordings(topic, "en").items() if name.endswith("aside")]


def assert_the_key_alone_fits(form, solve):
    """`solve` takes the text, in lower case and without its aside, and gives a test for an option."""
    for question in made_by(form):
        text = " ".join(question.text.split())
        for aside in _asides(form.topic):
            text = text.replace(f" {aside}", "")
        fits = solve(text.lower())
        verdicts = [bool(fits(option.text.lower())) for option in question.options]
        assert verdicts == [option.correct for option in question.options], (text, question.options)
