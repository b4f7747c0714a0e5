"""Each story is read back from its English text as a test, which the key alone must pass."""

import re
from fractions import Fraction
from math import prod

import pytest

from tests.questions.puzzles.values.sample import by_name, forms_of, made_by
from tests.questions.puzzles.values.stories import (
    COUNTS,
    NUMBER,
    assert_the_key_alone_fits,
    equal_to,
    found,
    numbers,
    passing,
    the_only,
)

CHANGE = re.compile(rf"(rise|fall)(?:s by| of) ({NUMBER})(%?)")
PARTS = "discount|vat$|rise|commission|tax|lost|increase|tare|empty"
BASES = "list|before|old|bid|gross|original|last year"


def factors(text):
    sizes = ((way, numbers(size)[0] / (100 if percent else 1)) for way, size, percent in CHANGE.findall(text))
    return [1 + size if way == "rise" else 1 - size for way, size in sizes]


def rates(text):
    if times := found("(?:lasts|so far) # hours and # minutes", text.replace("one hour", "1 hours")):
        minutes, rate = 60 * times[0] + times[1], found("#%", text)[0] / 100
        if "how long" in text:
            return passing(lambda total: total - total * rate == minutes)
        return equal_to((minutes - minutes * rate) * (60 if "seconds" in text else 1))
    first, second = numbers(text)
    if "goes from" in text:
        return passing(lambda rate: first * (1 + (rate if "the rise" in text else -rate) / 100) == second)
    if "new figure" in text:
        return equal_to(first * factors(text)[0])
    larger = {
        "kg.* g": 1000,
        "km": 1000,
        "litres": 100,
        "[0-9] metres long": 100,
        "hectares": 10000,
        "tonnes": 1000,
    }
    total = first * next((factor for unit, factor in larger.items() if re.search(rf"{unit}\b", text)), 1)
    return passing(lambda rate: total * rate / 100 == second)


def base(text):
    rate = found("#%", text)[0]
    sign = -1 if re.search("discount of|taken off|goes down|tare", text) else 1

    def share(noun):
        return (
            rate
            if re.search(PARTS, noun) and not re.search(BASES, noun)
            else (100 if re.search(BASES, noun) else 100 + sign * rate)
        )

    noun, amount = re.findall(rf"(?:the|this) ((?:(?!the )[\w’ ])+) (?:is|weighs) ({NUMBER})(?![\d%])", text)[
        -1
    ]
    asked = re.search(r"what is (?:the )?(.*)\?", text)[1]
    return passing(lambda value: value / share(asked) == numbers(amount)[0] / share(noun))


def tare(text):
    if "taking out" in text:
        gross, used, after = numbers(text)
        return passing(lambda empty: empty + (gross - empty) * (100 - used) / 100 == after)
    if "what percentage" in text:
        gross, contents = numbers(text)
        return passing(lambda rate: gross * rate / 100 + contents == gross)
    return base(text)


def successive(text):
    factor = prod(factors(text))
    if "now needs" in text or "last change" in text:
        target = (found("stands at #%", text) or [100])[0]
        sign = 1 if text.endswith("a rise of:") else -1
        return passing(lambda rate: factor * (100 + sign * rate) == target)
    if "overall effect" in text:
        return lambda option: prod(factors(option)) == factor
    if "percentage decrease" in text:
        return equal_to(100 - 100 * factor)
    if "percentage of its original" in text:
        return equal_to(100 * factor)
    amount = numbers(text)[-1]
    return passing(lambda start: start * factor == amount) if "was it" in text else equal_to(amount * factor)


def compound(text):
    rate, amount = numbers(text)

    def after(value):
        for _ in range(COUNTS[re.search(r"(?:after|over) (two|three)", text)[1]]):
            value += value * rate / 100 * (-1 if re.search("loses|removes", text) else 1)
        return value

    if "was it" in text:
        return passing(lambda start: after(start) == amount)
    return equal_to(abs(after(amount) - amount) if "how large" in text else after(amount))


def naming(scores, best):
    winners = {name for name, score in scores.items() if score == best(scores.values())}
    return lambda option: set(re.split(", | and ", option.removesuffix(" equally"))) == winners


def rivals(text):
    ends = {name: prod(factors(rest)) for name, rest in re.findall(r"\. for (\w+), ([^.]*)", text)}
    if "statements" not in text:
        return naming(ends, max if "highest" in text else min)

    def is_true(option):
        if higher := re.search(r"higher for (\w+) than for (\w+)", option):
            return ends[higher[1]] > ends[higher[2]]
        if "the same" in option:
            return len(set(ends.values())) == 1
        return ends[option.split()[1]] == prod(factors(option))

    return is_true


def ratios(text):
    given = numbers(text)
    starts = [given[0], *(one * (given[0] if "of that" in text else 1) for one in given[1:3])]
    names = re.search(r"(\w+), (\w+) and (\w+)", text).groups()
    changes = [abs(end / start - 1) for start, end in zip(starts, given[-3:], strict=True)]
    return naming(dict(zip(names, changes, strict=True)), max if "largest" in text else min)


def nested(text):
    first, group = re.search(r"(\d+)% of the \w+ are ([\w ]+),", text).groups()
    rate = [numbers(one)[0] for one in re.findall(r"\d+%", text)][1]
    size = int(first) if f"{rate}% of the {group}" in text else 100 - int(first)
    share = Fraction(size, 100) * rate / 100
    if "total number" in text:
        return passing(lambda total: total * share == numbers(text)[-1])
    return equal_to(share * (numbers(text)[0] if "how many" in text else 100))


def weighted(text):
    given = numbers(text)

    def overall(size, one, other):
        return (size * one + (100 - size) * other) / 100

    if "what share" in text:
        return passing(lambda size: overall(size, *given[:2]) == given[2])
    if "what is it among" in text:
        return passing(lambda rate: overall(given[0], given[2], rate) == given[1])
    if "of the total" in text:
        return passing(lambda part: given[0] * given[1] / 100 + part + given[2] == 100)
    return the_only(overall(size, *given[-2:]) for size in (given[:-2] or range(1, 100)))


def whole(text):
    given = numbers(text)
    if "which two" in text:
        shares = {name: int(rate) for name, rate in re.findall(r"(\w+) (\d+)%", text)}
        return lambda option: given[0] * sum(shares[one] for one in option.split(" and ")) == 100 * given[-1]
    if "the plan" in text:
        left = given[0] - sum(given[0] * share for share in given[1:])
        return lambda option: sum(numbers(option)) * (-1 if "short" in option else 1) == left
    return passing(lambda total: total - total * (given[0] + (given[1] + given[2]) / 100) == given[3])


def component(text):
    given = numbers(text)
    if "in the ratio" in text:
        names = re.search(r"(\w+), ([\w ]+) and (\w+) are in", text).groups()
        amounts, asked = given, names.index(re.search(r"of the \w+ is (.*)\?", text)[1])
    else:
        amounts = [given[0] * given[3], given[1], given[2] / given[4]]
        names = re.findall(r"\d+ (?:atoms )?(?:of element )?(\w+)", text)[:3]
        asked = names.index(text.removesuffix("?").split()[-1])
    return equal_to(100 * amounts[asked] / sum(amounts))


@pytest.mark.parametrize(**by_name("percentages"))
def test_the_key_alone_fits_the_story(form):
    assert_the_key_alone_fits(form, globals()[form.name])


def test_an_explanation_speaks_of_the_tare_only_if_its_question_does():
    (form,) = (one for one in forms_of("percentages") if one.name == "tare")
    silent = [one for one in made_by(form) if "tare" not in one.text]
    assert silent
    for question in silent:
        said = [question.solution_text, *(one.feedback.text for one in question.options)]
        assert "tare" not in " ".join([*said, *(one.text for one in question.hints)]), question.text
