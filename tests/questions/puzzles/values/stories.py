"""Reads a word problem back from its English text, knowing nothing of how it was made."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache
from unittest.mock import patch

from tests.questions.puzzles.values.sample import EACH, _made_by
from tutor.questions.kit.sheet import Sheet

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
def assembled(form, lang="en", count=EACH):
    """The same questions with no tale, which only retells them: test_tales.py holds the two together."""
    retold = Sheet._retold

    def plainly(sheet, puzzle):
        return replace(retold(sheet, puzzle), passages=puzzle.passages, stem=puzzle.stem)

    with patch.object(Sheet, "_retold", plainly):
        return _made_by.__wrapped__(form, lang, count, 5, False)


def assert_the_key_alone_fits(form, solve):
    """`solve` takes the text, in lower case, and gives a test for an option."""
    for question in assembled(form):
        text = " ".join(question.text.split())
        fits = solve(text.lower())
        verdicts = [bool(fits(option.text.lower())) for option in question.options]
        assert verdicts == [option.correct for option in question.options], (text, question.options)
