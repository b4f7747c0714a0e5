"""Choosing a group, where order does not matter."""

from itertools import combinations, product
from math import comb, factorial
from string import ascii_uppercase

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.posing import Problem, Slip, pose
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import falling, groups, power, times, total
from tutor.questions.puzzles.counting.census import Census, witness
from tutor.questions.source import QuestionSpec

_SETTINGS = ("delegates", "books", "flavours", "toppings", "museums")
_MIXED = ("committee", "exam", "band")


def teams(spec: QuestionSpec) -> Puzzle:
    words = Words(spec, "counting", ("teams",))
    words = words.knowing(cases=words.of_topic("cases"))
    mixed = spec.level == 3 and spec.rng.random() < 0.5
    return pose(words, _from_two_kinds(words) if mixed else _from_one_kind(words))


def _from_one_kind(words: Words) -> Problem:
    rng = words.spec.rng
    setting, fixed = rng.choice(_SETTINGS), words.spec.level == 3
    free = rng.choice((2, 3, 3))
    size = rng.randint(5, 8 if free == 3 else 10)  # of those that are still to choose from
    words = words.knowing(
        size=size + fixed,
        chosen=free + fixed,
        pool=size,
        free=free,
        orders=factorial(free),
    )
    letters = ascii_uppercase[:size]
    cases = ["".join(case) for case in combinations(letters, free)]
    census = Census(
        words=words.at("fixed" if fixed else "free"),
        factors=[(size - at, words("pick", number=at + 1)) for at in range(free)],
        divisor=(factorial(free), words("orders")),
        groups=[(words("with", letter=one), [case for case in cases if one in case]) for one in letters],
        is_coded=True,
        notation=(words.at("fixed") if fixed else words)("notation"),
    )
    reordered = witness(words, "same", cases[0], cases[0][::-1])
    slips = [
        Slip("order-twice", falling(size, free), reordered),
        Slip("orders-miscounted", falling(size, free) / free, reordered),
        Slip("orders-miscounted", falling(size, free) / 2, reordered),
        Slip("repeats-allowed", power(size, free), witness(words, "barred", "A" * free)),
        Slip("things-by-places", times(size, free)),
        Slip("first-choice-fixed", groups(size - 1, free - 1).value, witness(words, "missed", cases[-1])),
        Slip("one-left-out", groups(size - 1, free).value),
        Slip("first-choice-only", size),
    ]
    if fixed:
        slips.insert(0, Slip("condition-ignored", groups(size + 1, free + 1)))
    story = words.story(words(f"{setting}.story"), *([words(f"{setting}.fixed")] if fixed else []))
    return census.problem((setting, size, free, fixed), story, words.either_way("stem"), slips)


def _from_two_kinds(words: Words) -> Problem:
    rng = words.spec.rng
    setting, first, second = rng.choice(_MIXED), rng.randint(4, 6), rng.randint(3, 5)
    words = words.knowing(first=first, second=second, others=first - 1, fewer=second - 1)
    words = words.knowing(ones=comb(first, 2), twos=comb(second, 2))
    words = words.knowing(**dict(zip(("firsts", "seconds"), words.several(f"{setting}.kinds"), strict=True)))
    pairs = ["".join(pair) for pair in combinations(ascii_uppercase[:first], 2)]
    others = ["".join(pair) for pair in combinations(ascii_uppercase[-second:].lower(), 2)]
    census = Census(
        words=words.at("mixed"),
        factors=[
            (comb(size, 2), words("mixed.factor", size=size, less=size - 1)) for size in (first, second)
        ],
        groups=[(words("with", letter=pair), [f"{pair}–{other}" for other in others]) for pair in pairs],
        notation=words("mixed.notation"),
        is_coded=True,
    )
    one, other = next(product(pairs, others))
    reordered = witness(words, "same", f"{one}–{other}", f"{one[::-1]}–{other}")
    slips = [
        Slip("added", total((len(pairs), len(others)))),
        Slip("order-twice", falling(first, 2) * falling(second, 2), reordered),
        Slip("orders-miscounted", falling(first, 2) * falling(second, 2) / 2, reordered),
        Slip("kinds-mixed", groups(first + second, 4), witness(words, "barred", "ABCD")),
        Slip("choice-forgotten", groups(first, 2)),
        Slip("one-of-each-kind", times(first, second)),
    ]
    story = words.story(words(f"{setting}.story"))
    return census.problem((setting, first, second), story, words.either_way("stem"), slips)
