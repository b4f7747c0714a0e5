"""Each story is read back from its English text as a test, which the key alone must pass."""

import re
from fractions import Fraction
from itertools import pairwise

import pytest

from tests.questions.puzzles.values.sample import by_name, of_topic
from tests.questions.puzzles.values.stories import (
    assert_the_key_alone_fits,
    equal_to,
    found,
    numbers,
    passing,
)


def crews(text):
    given = numbers(text)
    if "a job takes" in text:
        crew, planned, change, gone = given
        now = crew + (change if "join" in text else -change)
        return passing(lambda time: crew * gone + now * time == crew * planned)
    crew, output, time, *asked = given
    pace = output / crew / time
    if "are needed" in text:
        return passing(lambda workers: workers * asked[1] * pace == asked[0])
    return equal_to(pace * asked[0] * (time if "same time" in text else asked[1]))


def inverse(text):
    old, known, new = numbers(text)
    return passing(lambda value: value * new == old * known)


def speed(text):
    given = numbers(text)
    if "towards each other" in text:
        length, one, other = given
        if "how far" in text:
            return passing(lambda gone: gone / one == (length - gone) / other)
        return passing(lambda minutes: one * minutes / 60 == length - other * minutes / 60)
    if "catch up" in text:
        slow, head_start, fast = given
        return passing(lambda minutes: slow * (head_start + minutes) == fast * minutes)
    if "return trip" in text:
        length, out, back = given
        return passing(lambda mean: 2 * length / mean == length / out + length / back)
    return equal_to(given[0] * given[1] / 60 if "steady" in text else given[0] / (given[1] / 60))


def levers(text):
    given = numbers(text.replace("the third", ""))
    if "teeth" in text:
        *teeth, turns = given
        for driving, driven in pairwise(teeth):
            turns = turns * driving / driven
        return equal_to(turns)
    if "unequal arms" in text:
        return equal_to(given[0] * given[1])
    if "apart" in text:
        return passing(lambda arm: given[0] * arm == given[1] * (given[2] - arm))
    return passing(lambda value: given[0] * given[1] == given[2] * value)


def mixtures(text):
    amount, rate, *rest = numbers(text)

    def strength(added, its_rate=0):
        return (amount * rate + added * its_rate) / (amount + added)

    if "bring it down" in text:
        return passing(lambda added: strength(added, *rest[1:]) == rest[0])
    return equal_to(strength(*rest))


def steps(text):
    given = numbers(text)
    shares = [at for at, one in enumerate(given) if one < 1]

    def left(stock):
        for at in shares:
            stock -= stock * given[at] + (given[at + 1] if " more" in text else 0)
        return stock

    if "at first" in text or "the whole" in text:
        return passing(lambda stock: left(stock) == given[-1])
    return equal_to(left(1 if "what fraction" in text else given[0]))


def scales(text):
    _, scale, length, *other = numbers(text)
    centimetres = 100000 if " map" in text else 100
    if other:
        return passing(lambda drawn: drawn * other[1] == length * scale)
    if "real area" in text:
        return equal_to(length * scale * scale / 10000)
    if text.endswith("in real life?"):
        return passing(lambda real: real * centimetres == length * scale)
    return passing(lambda drawn: drawn * scale == length * centimetres)


def exchanges(text):
    worth = {}
    for gives, this, gets, that in re.findall(
        r"(\d+) (\w+) (?:are worth|equal|fill exactly) (\d+) (\w+)", text
    ):
        worth[that] = worth.setdefault(this, Fraction(1)) * int(gives) / int(gets)
    wanted, count, held = re.search(r"how many (\w+) are equal to (\d+) (\w+)", text).groups()
    return passing(lambda value: value * worth[wanted] == int(count) * worth[held])


def formulas(text):
    left, right = (
        re.search(r"linked by the formula (.*?)\.", text)[1]
        .replace("·", "*")
        .replace("²", "**2")
        .split(" = ")
    )

    def p(q, r, s):
        """In every formula P is a factor of the left side."""
        values = {"p": Fraction(1), "q": Fraction(q), "r": Fraction(r), "s": Fraction(s)}
        return eval(right, {}, values) / eval(left, {}, values)

    given = numbers(text)
    if "by how much" in text:
        change = p(*given[:2], given[3]) - p(*given[:3])
        return equal_to(change if "rise" in text else -change)
    if "becomes" in text:
        factor = p(5 * given[0], 7, 3 * given[1]) / p(5, 7, 3)
        return lambda option: (numbers(option) or [1])[0] ** (-1 if "divided" in option else 1) == factor
    return equal_to(given[1] * p(5, 7, given[2]) / p(5, 7, given[0]))


def averages(text):
    count, mean, *rest = numbers(text)
    group = [mean] * int(count)

    def mean_of(*values):
        return sum(values) / len(values)

    if "missing" in text:
        return passing(lambda last: mean_of(*rest, last) == mean and len(rest) + 1 == count)
    if "second group" in text:
        return equal_to(mean_of(*group, *[rest[1]] * int(rest[0])))
    if "the rest" in text:
        return passing(
            lambda other: mean_of(*[rest[1]] * int(rest[0]), *[other] * int(count - rest[0])) == mean
        )
    if not found("becomes #", text):
        return equal_to(mean_of(*group, rest[0]))
    if "one more" in text:
        return passing(lambda value: mean_of(*group, value) == rest[0])
    return passing(lambda value: mean_of(*[rest[0]] * int(count - 1), value) == mean)


@pytest.mark.parametrize(**by_name("proportions"))
def test_the_key_alone_fits_the_story(form):
    assert_the_key_alone_fits(form, globals()[form.name])


def reasons_like(pattern):
    reasons = (one.feedback.reason for question in of_topic("proportions") for one in question.options)
    matches = [match for reason in reasons if (match := re.search(pattern, reason))]
    assert matches
    return matches


def test_a_ratio_turned_over_is_met_with_the_change_that_the_story_tells():
    for match in reasons_like(r"× (\d+) ÷ (\d+)\. But now there are (more|fewer)"):
        assert (int(match[2]) > int(match[1])) == (match[3] == "more")
    for match in reasons_like(r"× (\d+) ÷ (\d+)\. But there is now (more|less) time"):
        assert (int(match[1]) > int(match[2])) == (match[3] == "more")


def test_what_is_added_to_a_mixture_lacks_as_much_as_the_start_has_too_much():
    for match in reasons_like(r"Compared with .* you add [^=]* = [\d,]+"):
        mean, amount, strong, above, surplus, _, weak, below, *_, added = numbers(match[0])
        assert (above, below) == (strong - mean, mean - weak)
        assert amount * above == 100 * surplus == added * below


def test_the_fixed_part_of_a_formula_is_worked_from_the_values_given():
    checked = 0
    for question in of_topic("proportions"):
        if match := re.search(
            r"([QR])([·/])([QR]) is [^,]* = ([\d/]+), so P is ([\d/]+)", question.solution_text
        ):
            values = {name: found(rf"{name} (?:is kept at|is|at) #", question.text)[0] for name in "QR"}
            first, second = values[match[1]], values[match[3]]
            assert (
                Fraction(match[4]) == Fraction(match[5]) == first * second ** (1 if match[2] == "·" else -1)
            )
            checked += 1
    assert checked > 20
