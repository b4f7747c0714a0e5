"""One of each kind: the product rule, with an optional choice or a barred pair."""

from collections.abc import Sequence
from functools import partial
from math import prod

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.problems import problem, retraced
from tutor.questions.kit.reckoning import Reached
from tutor.questions.kit.register import asking
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import times, total
from tutor.questions.puzzles.counting.census import Factor, product_of
from tutor.questions.puzzles.counting.checks import checks
from tutor.questions.source import QuestionSpec

_SETTINGS = ("canteen", "outfit", "bicycle", "sandwich", "timetable", "holiday", "phone")
_KINDS = {1: ("two", "three"), 2: ("three", "optional", "optional"), 3: ("barred",)}


def menus(spec: QuestionSpec) -> Puzzle:
    rng, level = spec.rng, spec.level
    setting, kind = rng.choice(_SETTINGS), rng.choice(_KINDS[level])
    sizes = [rng.randint(3, 7) for _ in "ab"] if kind == "two" else [rng.randint(2, 3 + level) for _ in "abc"]
    words = Words(spec, "counting", ("menus",))
    nouns, ones = words.several(f"{setting}.nouns"), words.several(f"{setting}.ones")
    offered = [f"{size} {noun}" for size, noun in zip(sizes, nouns, strict=False)]
    needed = ones[: 2 if kind == "optional" else len(sizes)]
    words = words.knowing(offered=words.listed(offered), needed=words.listed(needed))
    words = words.knowing(first=ones[0], second=ones[1], third=ones[2], a=sizes[0], b=sizes[1], c=sizes[-1])
    words = words.knowing(
        firsts=nouns[0], seconds=nouns[1], thirds=nouns[2], things=words(f"{setting}.things")
    )
    words = words.knowing(pairs=sizes[0] * sizes[1], allowed=sizes[0] * sizes[1] - 1, ways=sizes[-1] + 1)

    factors: list[Factor] = list(zip(sizes, nouns, strict=False))
    sentences = [words(f"{setting}.story")]
    if kind == "optional":
        factors[2] = (sizes[2] + 1, words("optional.factor"))
        sentences.append(words("optional.story"))
    elif kind == "barred":
        factors[:2] = [(sizes[0] * sizes[1] - 1, words("barred.factor"))]
        sentences.append(words(f"{setting}.barred"))
    key = prod(choices for choices, _ in factors)
    ceiling = times(*sizes) if kind == "barred" else None
    return problem(
        words.at(kind),
        facts=(setting, sizes),
        story=words.story(*sentences),
        stem=asking(words, f"{setting}.stem"),
        key=key,
        picture=product_of(factors),
        slips=_slips(words, kind, sizes, ones),
        **checks(words.at(kind), key, ceiling=ceiling),
    )


def _slips(words: Words, kind: str, sizes: Sequence[int], ones: Sequence[str]) -> list[Reached]:
    whole, (a, b), c, slip = times(*sizes), sizes[:2], sizes[-1], partial(retraced, words)
    added = slip("added", total(sizes))
    if kind == "optional":
        return [
            slip("none-forgotten", whole),
            slip("choice-forgotten", times(a, b), "never_added"),
            slip("none-once", whole + 1),
            slip("none-doubles", whole * 2),
            slip("all-optional", times(a + 1, b + 1, c + 1)),
            slip("all-optional", times(a, b + 1, c + 1), "second_optional"),
            added,
        ]
    if kind == "barred":
        return [
            slip("condition-ignored", whole),
            slip("removed-once", whole - 1),
            slip("removed-too-many", times(a - 1, b - 1, c), "both_removed"),
            slip("removed-too-many", times(a - 1, b, c)),
            slip("choice-forgotten", times(a, b) - 1, missing=ones[2]),
            added,
        ]
    if kind == "two":
        alone = (slip("choice-forgotten", sizes[at], "one_choice", missing=ones[1 - at]) for at in (1, 0))
        return [added, *alone, slip("order-twice", whole * 2)]
    two_of_three = (
        slip("choice-forgotten", times(*sizes[:at], *sizes[at + 1 :]), missing=ones[at]) for at in range(3)
    )
    return [added, *two_of_three, slip("added", times(a, b) + c, "last_added")]
