"""Choosing a group, where order does not matter."""

from functools import partial
from math import comb, factorial, perm

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.problems import problem, retraced
from tutor.questions.kit.register import varied
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import falling, groups, number, power, times, total
from tutor.questions.puzzles.counting.census import product_of
from tutor.questions.puzzles.counting.checks import checks
from tutor.questions.source import QuestionSpec

_SETTINGS = ("delegates", "books", "flavours", "toppings", "museums")
_MIXED = ("committee", "exam", "band")


def teams(spec: QuestionSpec) -> Puzzle:
    words = Words(spec, "counting", ("teams",))
    mixed = spec.level == 3 and spec.rng.random() < 0.5
    return _from_two_kinds(words) if mixed else _from_one_kind(words)


def _from_one_kind(words: Words) -> Puzzle:
    rng = words.spec.rng
    setting, fixed = rng.choice(_SETTINGS), words.spec.level == 3
    free = rng.choice((2, 3, 3))
    size = rng.randint(5, 9 if free == 3 else 12)  # of those that are still to choose from
    words = words.knowing(size=size + fixed, chosen=free + fixed, pool=size, free=free, less=size - 1)
    words = words.knowing(orders=factorial(free), product=falling(size, free).text, ordered=perm(size, free))
    words = words.knowing(things=words(f"{setting}.things"), forced=words(f"{setting}.forced"))
    words = words.knowing(ways=f"{falling(free).text} = {factorial(free)}" if free > 2 else free)
    slip = partial(retraced, words)
    slips = [
        slip("order-twice", falling(size, free)),
        slip("orders-miscounted", falling(size, free) / free, by=free),
        slip("orders-miscounted", falling(size, free) / 2, by=2),
        slip("repeats-allowed", power(size, free)),
        slip("things-by-places", times(size, free)),
        slip("first-choice-fixed", comb(size - 1, free - 1)),
        slip("first-choice-only", size),
        slip("added", total(range(size, size - free, -1))),
    ]
    if fixed:
        slips = [
            slip("condition-ignored", comb(size + 1, free + 1)),
            slip("repeats-allowed", comb(size + 1, free), "chosen_again"),
            slip("condition-ignored", comb(size, free + 1), "left_out"),
            *slips,
        ]
    if free == 2:
        slips.append(slip("repeats-allowed", times(size, size) / 2, "not_lowered"))
    # Of two slips that lead to one number, the earlier is the likelier.
    slips = [one for at, one in enumerate(slips) if all(one.amount != other.amount for other in slips[:at])]
    floor = total((size - 1, size - 2)) if free == 2 else groups(size - 1, 2)
    checked = words.at("pairs" if free == 2 else "triples").knowing(fewer=size - 2)
    checked = checked.knowing(left=words.at("fixed" if fixed else "free")("left"))
    factors = list(zip(range(size, size - free, -1), words.several("picks"), strict=False))
    return problem(
        words.at("fixed" if fixed else "free"),
        facts=(setting, size, free),
        story=words.story(words(f"{setting}.story"), *[words(f"{setting}.fixed")] * fixed),
        stem=varied(words, "stem"),
        key=comb(size, free),
        picture=product_of(factors, (factorial(free), words("orders"))),
        slips=slips,
        **checks(checked, comb(size, free), floor=floor, ceiling=falling(size, free)),
    )


def _from_two_kinds(words: Words) -> Puzzle:
    rng = words.spec.rng
    setting, first, second = rng.choice(_MIXED), rng.randint(4, 7), rng.randint(3, 6)
    kinds, pairs = words.several(f"{setting}.kinds"), (comb(first, 2), comb(second, 2))
    words = words.knowing(first=first, second=second, others=first - 1, fewer=second - 1)
    words = words.knowing(ones=pairs[0], twos=pairs[1], firsts=kinds[0], seconds=kinds[1])
    slip = partial(retraced, words.at("mixed"))
    return problem(
        words.at("mixed"),
        facts=(setting, first, second),
        story=words.story(words(f"{setting}.story")),
        stem=varied(words, "stem"),
        key=pairs[0] * pairs[1],
        picture=product_of(
            [(n, words("mixed.factor", kind=kind)) for n, kind in zip(pairs, kinds, strict=True)]
        ),
        slips=[
            slip("added", number(pairs[0]) + pairs[1]),
            slip("order-twice", falling(first, 2) * falling(second, 2)),
            slip("orders-miscounted", falling(first, 2) * falling(second, 2) / 2),
            slip("kinds-mixed", comb(first + second, 4), all=first + second),
            slip("choice-forgotten", groups(first, 2)),
            slip("one-of-each-kind", times(first, second)),
        ],
        **checks(words.at("mixed"), pairs[0] * pairs[1]),
    )
