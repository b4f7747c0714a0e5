"""Everyone with everyone: handshakes, matches and gifts."""

from dataclasses import replace
from functools import partial
from math import comb

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.problems import problem, retraced
from tutor.questions.kit.reckoning import Reached, Scale
from tutor.questions.kit.register import asking
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import falling, groups, number, times, total
from tutor.questions.puzzles.counting.census import product_of
from tutor.questions.puzzles.counting.checks import checks
from tutor.questions.source import QuestionSpec

_MUTUAL = ("meeting", "toast", "chess", "league", "flights")
_ONE_WAY = ("postcards", "gifts", "home-and-away")
_WITH_EXCEPTIONS = ("couples", "delegations", "diagonals")


def handshakes(spec: QuestionSpec) -> Puzzle:
    kinds = {1: (_mutual,), 2: (_mutual, _one_way, _how_many_met), 3: (_with_exceptions, _how_many_met)}
    return spec.rng.choice(kinds[spec.level])(Words(spec, "counting", ("handshakes",)))


def _in(words: Words, setting: str, size: int, others: int) -> Words:
    """`each` says how many one of them has, `every` names one of what is counted, `alone` bars oneself."""
    words = words.knowing(size=size, others=others, double=size * others)
    names = ("who", "what", "each", "every", "alone")
    return words.knowing(**{name: words(f"{setting}.{name}") for name in names})


def _pairs(words: Words, setting: str, size: int, others: int, slips: list[Reached]) -> Puzzle:
    slip = partial(retraced, words)
    in_turn = words(f"{setting}.in_turn", second=others - 1, third=others - 2)
    return problem(
        words.at("pairs"),
        facts=(setting, size),
        story=words.story(words(f"{setting}.story", who=size)),
        stem=asking(words, f"{setting}.stem"),
        key=size * others // 2,
        picture=product_of([(size, words("who")), (others, words("apiece"))], (2, words("twice"))),
        slips=[
            *slips,
            slip("order-twice", times(size, others)),
            slip("with-oneself", times(size, others + 1) / 2),
            slip("one-point-of-view", others),
        ],
        **checks(
            words.at("pairs").knowing(in_turn=in_turn),
            size * others // 2,
            floor=total(range(others, others - 3, -1)),
            ceiling=times(size, others),
        ),
    )


def _mutual(words: Words) -> Puzzle:
    rng = words.spec.rng
    setting, size = rng.choice(_MUTUAL), rng.randint(*((5, 9) if words.spec.level == 1 else (9, 16)))
    words = _in(words, setting, size, size - 1)
    slip = partial(retraced, words)
    slips = [
        slip("with-oneself", comb(size + 1, 2), "summed_from_all"),
        slip("all-by-all", times(size, size)),
        slip("one-each", size),
        slip("one-left-out", groups(size - 1, 2)),
    ]
    return _pairs(words, setting, size, size - 1, slips)


def _with_exceptions(words: Words) -> Puzzle:
    rng = words.spec.rng
    setting = rng.choice(_WITH_EXCEPTIONS)
    if setting == "diagonals":
        parties = size = rng.randint(7, 16)
        excepted = 2
    else:
        parties, party = rng.randint(4, 8 if setting == "couples" else 6), 2 if setting == "couples" else 3
        size, excepted = parties * party, party - 1
    others = size - 1 - excepted
    words = _in(words.knowing(parties=parties), setting, size, others)
    slip = partial(retraced, words.knowing(barred=words(f"{setting}.barred")))
    slips = [
        slip("condition-ignored", groups(size, 2)),
        slip(
            "removed-twice", number(comb(size, 2)) - size * excepted, all=comb(size, 2), out=size * excepted
        ),
    ]
    if parties < size:
        slips.append(slip("groups-as-one", groups(parties, 2), groups=words(f"{setting}.groups")))
    return _pairs(words, setting, size, others, slips)


def _one_way(words: Words) -> Puzzle:
    rng = words.spec.rng
    setting, size = rng.choice(_ONE_WAY), rng.randint(5, 14)
    words = _in(words, setting, size, size - 1).knowing(both_ways=words(f"{setting}.both_ways"))
    slip = partial(retraced, words)
    return problem(
        words.at("one_way"),
        facts=(setting, size),
        story=words.story(words(f"{setting}.story")),
        stem=asking(words, f"{setting}.stem"),
        key=size * (size - 1),
        picture=product_of([(size, words("who")), (size - 1, words(f"{setting}.apiece"))]),
        slips=[
            slip("order-ignored", groups(size, 2)),
            slip("with-oneself", times(size, size)),
            slip("doubled-again", falling(size, 2) * 2),
            slip("one-point-of-view", size - 1),
            slip("one-left-out", falling(size - 1, 2)),
        ],
        **checks(words.at("one_way").knowing(just_one=words(f"{setting}.just_one")), size * (size - 1)),
    )


def _how_many_met(words: Words) -> Puzzle:
    rng = words.spec.rng
    setting, size = rng.choice(_MUTUAL), rng.randint(*((7, 11) if words.spec.level == 2 else (11, 18)))
    pairs = comb(size, 2)
    words = _in(words, setting, size, size - 1).knowing(total=pairs, any_size=words(f"{setting}.any_size"))

    def refute(value: int) -> Reached:
        # The number before the key's successor is the key, so that product is left unwritten.
        if value == size + 1:
            return Reached(value, words("back.just_fails", value=value, pairs=comb(value, 2)))
        return Reached(
            value, words("back.fails", value=value, pairs=f"{groups(value, 2).text} = {comb(value, 2)}")
        )

    slips = {size - 1: "oneself-forgotten", size + 1: "one-too-many"}
    return problem(
        words.at("back"),
        facts=(setting, size),
        story=words.story(words(f"{setting}.story", who=words(f"{setting}.some")), words(f"{setting}.total")),
        stem=asking(words, f"{setting}.back"),
        key=size,
        picture=product_of([(size, words("who")), (size - 1, words("apiece"))], (2, words("twice"))),
        slips=[
            *(replace(refute(value), slip=slips[value]) for value in rng.sample(list(slips), 1)),
            retraced(words, "halved-total", number(pairs) / 2),
        ],
        scale=Scale(str, 3, 4 * size),
        refute=refute,
    )
