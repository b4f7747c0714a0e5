"""Drawing in the dark: how many to be sure of some colours."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.model.value_pictures import Heaps
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import drawn
from tutor.questions.kit.problems import problem, retraced
from tutor.questions.kit.reckoning import Reached, Scale
from tutor.questions.kit.register import varied
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import Worked, number, times, total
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

Analysis = tuple[list[int], list[tuple[str, Worked]]]  # the unluckiest draw, and the slips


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

    words, key = Words(spec, "counting", ("draws",)), sum(worst) + 1
    names = [words.several("colours")[colour] for colour in colours]
    things, gender = words(f"{setting}.things"), words(f"{setting}.gender")

    def agreeing(at: int, count: int) -> str:
        return words.several(f"colours.{gender}", count=count)[colours[at]]

    def hand(counts: Sequence[int]) -> str:
        return words.listed([f"{count} {agreeing(at, count)}" for at, count in enumerate(counts) if count])

    def refute(value: int) -> Reached:
        if value > key:
            return Reached(value, f"{words('too_many', value=value)} {words(f'{goal}.check')}")
        unlucky = _dealt(worst, value)
        heaps = Heaps(words.of_topic("worst.unlucky"), tuple(zip(names, unlucky, strict=True)))
        return Reached(value, words("too_few", value=value, hand=hand(unlucky)), drawn(words, heaps))

    def slip(name: str, how: Worked) -> Reached:
        """Too few are best refuted by a draw that fails."""
        if 0 < how.value < key:
            return replace(refute(int(how.value)), slip=name)
        return retraced(words, name, how)

    contents = [words("heap", number=n, colour=agreeing(at, n), things=things) for at, n in enumerate(stock)]
    a_first, a_second = (words(f"{setting}.coloured", colour=agreeing(at, 1)) for at in range(2))
    words = words.knowing(things=things, one=words(f"{setting}.one"), first=names[0], firsts=agreeing(0, 2))
    words = words.knowing(a_first=a_first, a_second=a_second, wanted=wanted, each=wanted - 1, most=key - 1)
    words = words.knowing(scarce=names[stock.index(min(stock))], fewest=min(stock), hand=hand(worst))
    words = words.knowing(goal=words(f"{goal}.goal", count=wanted), late=names[worst.index(min(worst))])
    held = total(filter(None, worst))
    if held.is_a_sum:
        words = words.knowing(held=f"{held.text} = {key - 1} {things}", haul=words("haul"))
    else:
        words = words.knowing(held=(heap := contents[worst.index(key - 1)]), haul=heap)
    why = "named.why_of_two" if (goal, kinds) == ("named", 2) else f"{goal}.why"
    words = words.knowing(why=words(why, count=wanted - (goal == "same"), second=names[1]), all=sum(stock))
    return problem(
        words.knowing(first_step=words(f"{goal}.next")),
        facts=(setting, goal, wanted, colours, stock),
        story=words.story(
            words(f"{setting}.story", contents=words.listed(contents)),
            words(f"{setting}.blind"),
        ),
        stem=varied(words, "stem"),
        key=key,
        picture=Heaps(words.of_topic("worst.longest"), tuple(zip(names, worst, strict=True))),
        slips=[
            slip(name, how)
            for name, how in (
                ("last-one", number(key - 1)),
                ("best-case", number(wanted)),
                ("everything", total(stock)),
                *slips,
            )
            if how.value != key
        ],
        scale=Scale(str, 2, sum(stock)),
        refute=refute,
    )


def _dealt(worst: Sequence[int], count: int) -> list[int]:
    """The start of the worst run, one of each colour in turn."""
    turns = [colour for lap in range(count) for colour, most in enumerate(worst) if lap < most]
    return [turns[:count].count(colour) for colour in range(len(worst))]


def _same(stock: Sequence[int], wanted: int) -> Analysis:
    kinds = len(stock)
    slips = [
        ("short-colour", times(kinds, wanted - 1) + 1),
        ("full-round", times(kinds, wanted)),
        ("full-round", times(kinds, wanted) + 1),
        ("just-a-pair", number(kinds) + 1),
        ("one-colour-out", number(max(stock)) + 1),
        ("given-colour", total(sorted(stock)[:-1]) + wanted),
    ]
    return [min(count, wanted - 1) for count in stock], slips


def _named(stock: Sequence[int], wanted: int) -> Analysis:
    others = total(stock[1:])
    return [wanted - 1, *stock[1:]], [
        ("only-the-others", others),
        ("just-one", others + 1),
        ("not-the-worst", number(max(stock[1:])) + wanted),
        ("wrong-colour-first", number(stock[0]) + wanted),
    ]


def _different(stock: Sequence[int], _wanted: int) -> Analysis:
    return [count if count == max(stock) else 0 for count in stock], [
        ("not-the-worst", number(min(stock)) + 1),
        ("every-colour", total(sorted(stock)[1:]) + 1),
    ]


def _each(stock: Sequence[int], _wanted: int) -> Analysis:
    return _without_the_rarest(stock, stock)


def _both(stock: Sequence[int], _wanted: int) -> Analysis:
    worst, slips = _without_the_rarest(stock, stock[:2])
    return worst, [*slips, ("every-colour", total(sorted(stock)[1:]) + 1)]


def _without_the_rarest(stock: Sequence[int], needed: Sequence[int]) -> Analysis:
    return [0 if count == min(needed) else count for count in stock], [
        ("not-the-worst", total(count for count in stock if count != max(needed)) + 1),
        ("one-colour-out", number(max(stock)) + 1),
        ("all-but-one", number(sum(stock) - 1)),
    ]


_ANALYSES = {"same": _same, "named": _named, "different": _different, "each": _each, "both": _both}
