"""Each story is read back from its English text, and all its outcomes are listed and counted."""

import re
from fractions import Fraction
from itertools import permutations, product

import pytest

from tests.questions.puzzles.values.sample import by_name, of_topic
from tests.questions.puzzles.values.stories import (
    COUNTS,
    assert_the_key_alone_fits,
    equal_to,
    found,
    numbers,
    passing,
    wholes,
)

SORT = r"(?:an? |on )?(\w+)"  # "red", "a milk chocolate", "on logic"


def share(outcomes, happens):
    results = [bool(happens(one)) for one in outcomes]
    return Fraction(sum(results), len(results))


def things_in(text):
    """Each by the first word of its sort: "3 dark chocolates" are three times "dark"."""
    return [sort for count, sort in re.findall(r"(?<![/\d])(\d+) ([a-z]+)", text) for _ in range(int(count))]


def draw(text):
    contents, _, change = text.partition(" then ")
    bag = things_in(contents)
    for thing in things_in(change):
        bag.remove(thing)
    event = re.search(r"that it is (.*)\?", text)[1].split()
    return equal_to(share(bag, lambda thing: (thing in event) != ("not" in event)))


def count(text):
    sort, chance = re.search(rf"at random is {SORT}(?: \w+)? (?:is|to) \d", text)[1], numbers(text)[-1]
    bag, asked = things_in(text), re.search(r"how many (\w+)", text)[1]

    def with_so_many(number):
        more = [asked] * int(number)
        return [*more, *[sort] * (len(bag) - len(more))] if "all the others" in text else bag + more

    return passing(lambda number: share(with_so_many(number), lambda thing: thing == sort) == chance)


def two_draws(text):
    bag = things_in(text)
    pairs = permutations(bag, 2) if "without putting" in text else product(bag, repeat=2)
    if wanted := re.search(r"getting two (\w+)", text):
        return equal_to(share(pairs, lambda pair: set(pair) == {wanted[1]}))
    if wanted := re.search(rf"at least one is {SORT}", text):
        return equal_to(share(pairs, lambda pair: wanted[1] in pair))
    return equal_to(share(pairs, lambda pair: pair[0] != pair[1]))


DICE = {
    "of the numbers is greater": lambda roll, n: any(one > n for one in roll),
    "greater than": lambda roll, n: sum(roll) > n,
    "less than": lambda roll, n: sum(roll) < n,
    "the sum": lambda roll, n: sum(roll) == n,
    "differ by": lambda roll, n: max(roll) - min(roll) == n,
    "the product": lambda roll, n: roll[0] * roll[1] == n,
    "neither shows a higher": lambda roll, n: n in roll and all(one <= n for one in roll),
}


def dice(text):
    if "coin" in text:
        counts = re.findall(r"(\w+) times", text.replace("twice", "two times"))
        tosses, wanted = (COUNTS[word] for word in counts)
        return equal_to(share(product((0, 1), repeat=tosses), lambda row: sum(row) == wanted))
    _, faces, n = wholes(text)
    event = next(test for words, test in DICE.items() if words in text)
    return equal_to(share(product(range(1, faces + 1), repeat=2), lambda roll: event(roll, n)))


def numbered(text):
    if "pack" in text:
        size = wholes(text)[0] // 4
        asked = text.partition("what is")[2]
        ranks = [1] if "ace" in asked else range(size - 2, size + 1) if "court" in asked else range(2, 6)
        outcomes = [(suit == 0, rank in ranks) for suit in range(4) for rank in range(1, size + 1)]
    else:
        _, total, *steps = wholes(text)
        outcomes = [[number % step == 0 for step in steps] for number in range(1, total + 1)]
    return equal_to(share(outcomes, (lambda has: has[0] and not has[1]) if " not " in text else any))


def independent(text):
    one, other = wholes(text)
    wanted = {"both": [2], "neither": [0], "at least": [1, 2], "exactly": [1]}
    successes = next(counts for word, counts in wanted.items() if f"probability that {word}" in text)
    trials = product(range(0, 100, 5), repeat=2)
    return equal_to(100 * share(trials, lambda trial: (trial[0] < one) + (trial[1] < other) in successes))


def given(text):
    if "%" in text:
        first, *rates = wholes(text)
        sizes = [100 * first, 100 * (100 - first)]
        marked = [size * rate // 100 for size, rate in zip(sizes, rates, strict=True)]
        names = re.search(r"only (\w+)s and (\w+)s, and \d+% of them are \1s", text).groups()
    else:
        sizes, marked = wholes(text)[:2], found(r"of these, # \w+ and #", text)
        names = re.search(r"\d+ (\w+)s and \d+ (\w+)s", text).groups()
    everyone = [
        (name, at < some) for name, size, some in zip(names, sizes, marked, strict=True) for at in range(size)
    ]
    if known := re.search(r"given that the \w+ is an? (\w+)", text):
        return equal_to(share([one for one in everyone if one[0] == known[1]], lambda one: one[1]))
    asked = re.search(r"that the \w+ is an? (\w+)\?", text)[1]
    return equal_to(share([one for one in everyone if one[1]], lambda one: one[0] == asked))


@pytest.mark.parametrize(**by_name("probability"))
def test_the_key_alone_fits_the_story(form):
    assert_the_key_alone_fits(form, globals()[form.name.replace("-", "_")])


def test_every_fraction_on_offer_is_a_reduced_probability():
    offered = [
        one.text for question in of_topic("probability") for one in question.options if "/" in one.text
    ]
    assert len(offered) > 1000
    assert all(str(Fraction(text)) == text and 0 < Fraction(text) < 1 for text in offered)


def test_a_person_is_not_called_it_and_a_suit_has_one_ace():
    people = [one for one in of_topic("probability") if re.search("passenger|learner|choir", one.text)]
    aces = [one for one in of_topic("probability") if "an ace" in one.text]
    assert len(people) > 20 and aces

    def told(question):
        return " ".join([question.text, question.solution_text, *(x.feedback.text for x in question.options)])

    assert [told(one) for one in people if re.search(r"\b[Ii]t (is|has|sings|attends)\b", told(one))] == []
    assert [told(one) for one in aces if re.search("aces (of|that are)", told(one))] == []


def test_pairs_are_taken_for_unordered_only_where_the_first_is_not_put_back():
    reasons = [one.feedback.reason for question in of_topic("probability") for one in question.options]
    counts = re.findall(r"counting the (\d+) × (\d+) possible pairs", " ".join(reasons))
    assert counts and all(int(first) == int(second) + 1 for first, second in counts)
