"""Each chain of offsets is read back from its English clues, and handed to Z3."""

import re
from collections import Counter
from fractions import Fraction

import pytest
import z3

from tests.questions.puzzles.values.sample import forms_of, key_of, made_by

VERB = "is|has|leaves|starts|costs|weighs"
UP, DOWN = r"older|more|after", r"younger|less|fewer|before"
IN_WORDS = {"an hour and a half": 90, "half an hour": 30, "an hour": 60}
FORMS = {form.name: form for form in forms_of("arithmetic") if "offset" in form.name}


def thing(words):
    """It is known by its last word."""
    return z3.Real(words.split()[-1].lower())


def amount(text):
    if time := re.search(r"(\d+):(\d+)", text):
        return 60 * int(time[1]) + int(time[2])
    number = re.search(r"\d+(\.\d+)?", text)
    return (
        Fraction(number[0]) if number else next((n for words, n in IN_WORDS.items() if words in text), None)
    )


def meaning(sentence):
    sentence = sentence.removesuffix(".")
    if like := re.fullmatch(
        rf"(.+?) (?:{VERB}) (?:{UP})\b(.+), and the gap .+ is the same as the gap between (.+) and (.+)",
        sentence,
    ):
        subject, base, one, two = map(thing, like.groups())
        return subject - base == z3.If(one > two, one - two, two - one)
    subject, rest = re.fullmatch(rf"(.+?) (?:{VERB}) (.+)", sentence).groups()
    if "the same" in rest:
        return thing(subject) == thing(rest)
    if not (way := re.search(rf"\b(?:({UP})|{DOWN})\b", rest)):
        return thing(subject) == amount(rest)
    gap = (thing(subject) - thing(rest)) * (1 if way[1] else -1)
    return gap > 0 if amount(rest) is None else gap == amount(rest)


def claim(question, text):
    if question.template.endswith("equal"):
        one, other = text.split(" and ")
        return thing(one) == thing(other)
    if question.template.endswith("relation"):
        return meaning(f"{question.stem.partition(', ')[2].removesuffix(':')} {text}")
    return thing(re.sub(r"( have| leave| start| cost| weigh)?\?", "", question.stem)) == amount(text)


@pytest.mark.parametrize("name", FORMS)
def test_the_key_alone_follows_from_the_clues(name):
    for question in made_by(FORMS[name], count=30):
        solver = z3.Solver()
        solver.add(*(meaning(line.text) for line in question.passages[0].lines))
        assert solver.check() == z3.sat
        claims = [claim(question, one.text) for one in question.options if "determined" not in one.text]
        follow = [solver.check(z3.Not(one)) == z3.unsat for one in claims]
        assert [*follow, not any(follow)][: len(question.options)] == [
            one.correct for one in question.options
        ]
        if not any(follow):  # the feedback says that each of the values could be the one
            assert all(solver.check(one) == z3.sat for one in claims), question.text


def test_it_cannot_be_determined_is_sometimes_right_and_more_often_wrong():
    offered = [one for one in made_by(FORMS["offset-value"]) if "determined" in one.options[-1].text]
    right = Counter("determined" in key_of(one).text for one in offered)
    assert 0 < right[True] < right[False]


def test_nobody_is_a_number_of_years():
    said = " ".join(f"{one.text} {one.solution_text}" for one in made_by(FORMS["offset-value"]))
    assert re.search(r"is \d+ years older", said)
    assert not re.search(r"(?<!and )[A-Z]\w+ is \d+ years(?! old| younger)", said)
