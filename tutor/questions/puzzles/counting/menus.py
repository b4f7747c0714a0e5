"""One of each kind: the product rule, with an optional choice or a barred pair."""

from collections.abc import Sequence
from itertools import product
from math import factorial

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.posing import Slip, pose
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import groups, times, total
from tutor.questions.puzzles.counting.census import Census, Factor, witness
from tutor.questions.source import QuestionSpec

_SETTINGS = ("canteen", "outfit", "bicycle", "sandwich", "timetable")
_KINDS = {1: ("two", "three"), 2: ("three", "optional", "optional"), 3: ("barred",)}


def menus(spec: QuestionSpec) -> Puzzle:
    rng, level = spec.rng, spec.level
    setting, kind = rng.choice(_SETTINGS), rng.choice(_KINDS[level])
    sizes = [rng.randint(3, 7) for _ in "ab"] if kind == "two" else [rng.randint(2, 3 + level) for _ in "abc"]
    words = Words(spec, "counting", ("menus",))
    nouns, ones = words.several(f"{setting}.nouns"), words.several(f"{setting}.ones")
    offered = [f"{size} {noun}" for size, noun in zip(sizes, nouns, strict=False)]
    needed = ones[: 2 if kind == "optional" else len(sizes)]
    words = words.knowing(
        offered=words.listed(offered), needed=words.listed(needed), cases=words.of_topic("cases")
    )
    words = words.knowing(first=ones[0], second=ones[1], third=ones[2], a=sizes[0], b=sizes[1], c=sizes[-1])
    words = words.knowing(firsts=nouns[0], seconds=nouns[1], thirds=nouns[2])
    words = words.knowing(then=words("free.then") if sizes[2:] else "")

    ranges = [range(1, size + 1) for size in sizes]
    factors: list[Factor] = list(zip(sizes, nouns, strict=False))
    sentences = [words(f"{setting}.story")]
    if kind == "optional":
        ranges[2] = range(sizes[2] + 1)
        factors[2] = (sizes[2] + 1, words("optional.factor", noun=nouns[2]))
        sentences.append(words("optional.story"))
    elif kind == "barred":
        factors[:2] = [(sizes[0] * sizes[1] - 1, words("barred.factor"))]
        sentences.append(words(f"{setting}.barred"))
    cases = [case for case in product(*ranges) if kind != "barred" or case[:2] != (1, 1)]
    by = 2 if kind == "barred" else 0
    census = Census(
        words=words.at(kind if kind in ("optional", "barred") else "free"),
        factors=factors,
        groups=[
            (
                words("ending" if by else "starting", number=number),
                ["–".join(map(str, case)) for case in cases if case[by] == number],
            )
            for number in ranges[by]
        ],
        notation=words(f"{kind}.notation" if kind in ("optional", "barred") else "notation"),
        is_coded=True,
    )
    slips = _slips(words, kind, sizes)
    story = words.story(*sentences)
    return pose(words, census.problem((setting, kind, sizes), story, words(f"{setting}.stem"), slips))


def _slips(words: Words, kind: str, sizes: Sequence[int]) -> list[Slip]:
    whole, (a, b), c = times(*sizes), sizes[:2], sizes[-1]
    added = Slip("added", total(sizes))
    if kind == "optional":
        return [
            Slip("none-forgotten", whole, witness(words, "missed", "1–1–0")),
            Slip("choice-forgotten", times(a, b)),
            Slip("none-once", whole + 1, witness(words, "distinct", "1–1–0", "1–2–0")),
            Slip("none-doubles", whole * 2),
            Slip("all-optional", times(a + 1, b + 1, c + 1), witness(words, "barred", "0–1–1")),
            Slip("kinds-mixed", groups(sum(sizes), 3).value),
            added,
        ]
    if kind == "barred":
        return [
            Slip("condition-ignored", whole, witness(words, "barred", "1–1–1")),
            Slip("removed-once", whole - 1, witness(words, "barred", "1–1–1", "1–1–2")),
            Slip("removed-too-many", times(a - 1, b - 1, c), witness(words, "missed", "1–2–1", "2–1–1")),
            Slip("removed-too-many", times(a - 1, b, c), witness(words, "missed", "1–2–1")),
            Slip("choice-forgotten", times(a, b) - 1),
            added,
        ]
    slips = [
        added,
        Slip("order-twice", whole * factorial(len(sizes))),
        Slip("kinds-mixed", groups(sum(sizes), len(sizes)).value),
        Slip("all-optional", times(*(size + 1 for size in sizes))),
        *(Slip("choice-forgotten", times(*sizes[:at], *sizes[at + 1 :])) for at in range(len(sizes))),
    ]
    return [*slips, Slip("added", times(a, b) + c)] if kind == "three" else slips
