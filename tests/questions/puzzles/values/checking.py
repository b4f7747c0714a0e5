"""What the second solvers of several topics share. They read the English text."""

import re
from fractions import Fraction

from tests.questions.puzzles.values.sample import made_by
from tutor.model.brevity import SOLUTION_WORDS, is_a_reason

ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]


def found(pattern, text):
    """The groups of the first match, as numbers where they are numbers. One group comes by itself."""
    if not (match := re.search(pattern, text)):
        return None
    groups = [Fraction(one) if re.fullmatch(r"\d+(\.\d+)?", one or "") else one for one in match.groups()]
    groups = [int(one) if isinstance(one, Fraction) and one.denominator == 1 else one for one in groups]
    return groups[0] if len(groups) == 1 else groups


def equal_to(answer):
    """Whether an option's first number is the answer. None is "it cannot be determined"."""
    return lambda option: found(r"(\d+(?:\.\d+)?)", option) == answer


def assert_solved(form, solver):
    """`solver` reads a question's text, and gives a test of an option's text."""
    for question in made_by(form):
        fits = solver(question.text)
        assert [bool(fits(one.text)) for one in question.options] == [
            one.correct for one in question.options
        ], question.text


def assert_brief(form):
    for question in (*made_by(form), *made_by(form, "it", 20)):
        assert len(question.solution_text.split()) <= SOLUTION_WORDS, question.solution_text
        assert [one.feedback.reason for one in question.options if not is_a_reason(one.feedback.reason)] == []
