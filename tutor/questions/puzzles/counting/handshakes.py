"""Everyone with everyone: handshakes, matches and gifts."""

from fractions import Fraction
from itertools import combinations, permutations
from math import comb
from string import ascii_uppercase

from tutor.model.feedback import Feedback
from tutor.model.value_pictures import Bar, Bars
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import explained
from tutor.questions.kit.posing import Problem, Slip, pose
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import falling, groups, times
from tutor.questions.puzzles.counting.census import Census, witness
from tutor.questions.source import QuestionSpec

_MUTUAL = ("meeting", "toast", "chess", "league", "flights")
_ONE_WAY = ("postcards", "gifts", "home-and-away")
_WITH_EXCEPTIONS = ("couples", "delegations", "diagonals")


def handshakes(spec: QuestionSpec) -> Puzzle:
    kinds = {1: (_mutual,), 2: (_mutual, _one_way, _how_many_met), 3: (_with_exceptions, _how_many_met)}
    words = Words(spec, "counting", ("handshakes",))
    return pose(words, spec.rng.choice(kinds[spec.level])(words))


def _mutual(words: Words) -> Problem:
    rng = words.spec.rng
    setting, size = rng.choice(_MUTUAL), rng.randint(*((4, 8) if words.spec.level == 1 else (9, 14)))
    words = words.knowing(size=size, others=size - 1, cases=words("pairs"), who=words(f"{setting}.who"))
    words = words.knowing(what=words(f"{setting}.what"))
    pairs = list(combinations(ascii_uppercase[:size], 2))
    slips = [
        Slip("order-twice", falling(size, 2), witness(words, "same", "A–B", "B–A")),
        Slip("with-oneself", groups(size + 1, 2), witness(words, "barred", "A–A", "B–B")),
        Slip("all-by-all", times(size, size), witness(words, "barred", "A–A", "B–B")),
        Slip("with-oneself", times(size, size) / 2, witness(words, "barred", "A–A", "B–B")),
        Slip("one-point-of-view", size - 1, witness(words, "missed", "B–C")),
        Slip("one-each", size),
        Slip("one-left-out", groups(size - 1, 2).value),
    ]
    census = _pairs(words, "mutual", pairs, size, size - 1)
    story = words.story(words(f"{setting}.story", who=size))
    return census.problem((setting, size), story, words(f"{setting}.stem"), slips)


def _with_exceptions(words: Words) -> Problem:
    rng = words.spec.rng
    setting = rng.choice(_WITH_EXCEPTIONS)
    if setting == "diagonals":
        parties = size = rng.randint(6, 14)
        excepted = 2
        places = [(a, b) for a, b in combinations(range(size), 2) if 1 < b - a < size - 1]
    else:
        parties, party = rng.randint(3, 7 if setting == "couples" else 5), 2 if setting == "couples" else 3
        size, excepted = parties * party, party - 1
        places = [(a, b) for a, b in combinations(range(size), 2) if a // party != b // party]
    others = size - 1 - excepted
    words = words.knowing(size=size, others=others, parties=parties, cases=words(f"{setting}.cases"))
    pairs = [(ascii_uppercase[a], ascii_uppercase[b]) for a, b in places]
    slips = [
        Slip("order-twice", times(size, others), witness(words, "same", "A–D", "D–A")),
        Slip("condition-ignored", groups(size, 2), witness(words, "barred", "A–B")),
        Slip("order-twice", falling(size, 2), witness(words, "same", "A–D", "D–A")),
        Slip("with-oneself", times(size, others + 1) / 2, witness(words, "barred", "A–A")),
        Slip("one-point-of-view", others),
        Slip("removed-twice", groups(size, 2) - times(size, excepted)),
        Slip("groups-as-one", groups(parties, 2)),
    ]
    census = _pairs(words, "polygon" if setting == "diagonals" else "parties", pairs, size, others)
    return census.problem(
        (setting, size), words.story(words(f"{setting}.story")), words(f"{setting}.stem"), slips
    )


def _pairs(words: Words, method: str, pairs: list[tuple[str, str]], size: int, others: int) -> Census:
    return Census(
        words=words.at(method),
        factors=[(size, words("first")), (others, words("second"))],
        divisor=(2, words("twice")),
        groups=[
            (words("with", letter=letter), ["–".join(pair) for pair in pairs if letter in pair])
            for letter in ascii_uppercase[:size]
        ],
        notation=words(f"{method}.notation"),
    )


def _one_way(words: Words) -> Problem:
    rng = words.spec.rng
    setting, size = rng.choice(_ONE_WAY), rng.randint(5, 12)
    words = words.knowing(size=size, others=size - 1, cases=words("ordered_pairs"))
    letters = ascii_uppercase[:size]
    census = Census(
        words=words.at("one_way"),
        factors=[(size, words("first")), (size - 1, words("second"))],
        groups=[
            (words("from", letter=letter), [f"{a}–{b}" for a, b in permutations(letters, 2) if a == letter])
            for letter in letters
        ],
        notation=words(f"{setting}.notation"),
    )
    slips = [
        Slip("order-ignored", groups(size, 2), witness(words, "distinct", "A–B", "B–A")),
        Slip("with-oneself", times(size, size), witness(words, "barred", "A–A", "B–B")),
        Slip("with-oneself", times(size, size + 1), witness(words, "barred", "A–A", "B–B")),
        Slip("doubled-again", falling(size, 2) * 2),
        Slip("one-point-of-view", times(size - 1, 2), witness(words, "missed", "B–C")),
        Slip("one-left-out", falling(size - 1, 2).value),
    ]
    return census.problem(
        (setting, size), words.story(words(f"{setting}.story")), words(f"{setting}.stem"), slips
    )


def _how_many_met(words: Words) -> Problem:
    rng = words.spec.rng
    setting, size = rng.choice(_MUTUAL), rng.randint(*((6, 10) if words.spec.level == 2 else (11, 16)))
    total = comb(size, 2)
    words = words.knowing(total=total, double=2 * total, key=size, others=size - 1)
    words = words.knowing(who=words(f"{setting}.who"), what=words(f"{setting}.what"))

    def bars(value: int) -> Bars:
        pairs = comb(value, 2)
        tried = Bar(words("back.tried", value=value), str(pairs), (pairs,))
        return Bars(
            (tried, Bar(words.shared("in_the_text"), str(total), (total,))), words.verdict(value == size)
        )

    def refute(value: int) -> Feedback:
        return explained(words, words("back.fails", value=value, pairs=comb(value, 2)), "", bars(value))

    return Problem(
        facts=(setting, "back", size),
        story=words.story(words(f"{setting}.story", who=words(f"{setting}.some")), words(f"{setting}.total")),
        stem=words(f"{setting}.back"),
        key=size,
        slips=[
            Slip("oneself-forgotten", size - 1),
            Slip("one-too-many", size + 1),
            Slip("one-each", total),
            Slip("one-point-of-view", total + 1),
            Slip("halved-total", Fraction(total, 2)),
        ],
        solution=explained(words, words("back.method"), "", bars(size)),
        refute=refute,
        hints=(words("back.look"), words("back.next")),
        steps=3,
        sensible=range(3, 130),
        grain=1,
    )
