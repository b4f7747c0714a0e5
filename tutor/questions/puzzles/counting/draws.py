"""Drawing in the dark: how many to be sure of some colours."""

from collections.abc import Sequence

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.posing import Problem, Slip, pose
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.counting.worst_case import WorstCase
from tutor.questions.source import QuestionSpec, Redraw

_SETTINGS = ("socks", "balls", "sweets", "markers", "marbles", "buttons")
_COLOURS = 5
# Each goal, with the number wanted and the number of colours.
_GOALS = {
    1: (
        ("same", 2, 4),
        ("same", 2, 5),
        ("same", 3, 3),
        ("named", 1, 2),
        ("named", 1, 3),
        ("different", 2, 2),
    ),
    2: (
        ("same", 3, 4),
        ("same", 4, 3),
        ("named", 2, 3),
        ("named", 3, 3),
        ("different", 2, 3),
        ("each", 3, 3),
    ),
    3: (("same", 5, 4), ("same", 6, 4), ("each", 4, 4), ("both", 2, 3), ("both", 2, 4), ("named", 4, 4)),
}

Analysis = tuple[list[int], list[Slip]]  # the unluckiest draw, and the slips


def draws(spec: QuestionSpec) -> Puzzle:
    rng, level = spec.rng, spec.level
    setting, (goal, wanted, kinds) = rng.choice(_SETTINGS), rng.choice(_GOALS[level])
    colours = rng.sample(range(_COLOURS), kinds)
    stock = rng.sample(range(3, 10 + 2 * level), kinds)
    if goal == "same" and level == 3:
        stock[rng.randrange(kinds)] = rng.randint(2, wanted - 2)
    if goal in ("same", "named") and (max(stock) if goal == "same" else stock[0]) <= wanted:
        raise Redraw
    worst, slips = _ANALYSES[goal](stock, wanted)

    words = Words(spec, "counting", ("draws",))
    names = [words.several("colours")[colour] for colour in colours]
    agreeing = [words.several(f"{setting}.colours")[colour] for colour in colours]
    things = words(f"{setting}.things")
    contents = [
        words("heap", number=number, colour=colour, things=things)
        for number, colour in zip(stock, agreeing, strict=True)
    ]
    words = words.knowing(things=things, one=words(f"{setting}.one"), first=names[0])
    a_first, a_second = (words(f"{setting}.coloured", colour=name) for name in names[:2])
    words = words.knowing(a_first=a_first, a_second=a_second)
    words = words.knowing(goal=words(f"{goal}.goal", count=wanted), units=words("units"), wanted=wanted)
    case = WorstCase(words, names, worst)
    problem = Problem(
        facts=(setting, goal, wanted, colours, stock),
        story=words.story(
            words(f"{setting}.story", contents=words.listed(contents)), words(f"{setting}.blind")
        ),
        stem=words.either_way("stem"),
        key=case.key,
        slips=[
            Slip("last-one", case.key - 1),
            Slip("best-case", wanted),
            *slips,
            Slip("everything", sum(stock)),
        ],
        solution=case.solution(words(f"{goal}.reason", count=wanted)),
        refute=case.refute,
        hints=(words.of_topic("worst.look"), words(f"{goal}.next")),
        steps=level + 1,
        sensible=range(2, sum(stock) + 1),
        grain=1,
    )
    return pose(words, problem)


def _same(stock: Sequence[int], wanted: int) -> Analysis:
    kinds = len(stock)
    return [min(count, wanted - 1) for count in stock], [
        Slip("short-colour", kinds * (wanted - 1) + 1),
        Slip("full-round", kinds * wanted),
        Slip("full-round", kinds * wanted + 1),
        Slip("just-a-pair", kinds + 1),
        Slip("one-colour-out", max(stock) + 1),
        Slip("given-colour", sum(stock) - max(stock) + wanted),
    ]


def _named(stock: Sequence[int], wanted: int) -> Analysis:
    others = sum(stock[1:])
    return [wanted - 1, *stock[1:]], [
        Slip("only-the-others", others),
        Slip("just-one", others + 1),
        Slip("any-colour", len(stock) * (wanted - 1) + 1),
        Slip("not-the-worst", max(stock[1:]) + wanted),
        Slip("wrong-colour-first", stock[0] + wanted),
        Slip("one-too-many", others + wanted + 1),
        Slip("all-but-one", sum(stock) - 1),
    ]


def _different(stock: Sequence[int], _wanted: int) -> Analysis:
    return [count if count == max(stock) else 0 for count in stock], [
        Slip("not-the-worst", min(stock) + 1),
        Slip("any-colour", len(stock) + 1),
        Slip("one-too-many", max(stock) + 2),
        Slip("every-colour", sum(stock) - min(stock) + 1),
        Slip("all-but-one", sum(stock) - 1),
    ]


def _each(stock: Sequence[int], _wanted: int) -> Analysis:
    return _without_the_rarest(stock, stock)


def _both(stock: Sequence[int], _wanted: int) -> Analysis:
    worst, slips = _without_the_rarest(stock, stock[:2])
    return worst, [*slips, Slip("every-colour", sum(stock) - min(stock) + 1)]


def _without_the_rarest(stock: Sequence[int], needed: Sequence[int]) -> Analysis:
    total = sum(stock)
    return [0 if count == min(needed) else count for count in stock], [
        Slip("not-the-worst", total - max(needed) + 1),
        Slip("one-colour-out", max(stock) + 1),
        Slip("one-too-many", total - min(needed) + 2),
        Slip("all-but-one", total - 1),
    ]


_ANALYSES = {"same": _same, "named": _named, "different": _different, "each": _each, "both": _both}
