"""People in order: rows, podiums and round tables."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, islice, permutations
from math import factorial

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.posing import Slip, pose
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import falling, groups, number, power, times, total
from tutor.questions.puzzles.counting.census import Census, Factor, witness
from tutor.questions.source import QuestionSpec
from tutor.wording.people import unlike_people
from tutor.wording.words import Person

_ROWS = ("photo", "cinema", "queue", "bench")
# Each kind, with the least and most people.
_KINDS = {
    1: (("row", 3, 4), ("two_posts", 4, 7), ("two_posts", 4, 7)),
    2: (("row", 5, 5), ("three_posts", 5, 8), ("three_posts", 5, 8), ("end", 4, 6)),
    3: (("together", 4, 6), ("apart", 4, 6), ("round", 5, 7)),
}
_SETTINGS = {
    "two_posts": ("club", "captain", "stage"),
    "three_posts": ("podium", "board", "prizes"),
    "round": ("dinner", "cards"),
}

Counted = tuple[Census, list[Slip]]


def arrangements(spec: QuestionSpec) -> Puzzle:
    rng = spec.rng
    kind, least, most = rng.choice(_KINDS[spec.level])
    setting, people = rng.choice(_SETTINGS.get(kind, _ROWS)), _people(spec, rng.randint(least, most))
    names = [person.name for person in people]
    words = Words(spec, "counting", ("arrangements",))
    words = words.knowing(
        names=words.listed(names), one=names[0], other=names[1], cases=words.of_topic("cases")
    )
    words = words.knowing(size=len(names), rest=len(names) - 1)
    census, slips = _COUNTS[kind](words, names, "".join(name[0] for name in names))
    condition = [words(f"{kind}.condition")] if kind in ("end", "together", "apart", "round") else []
    story = words.story(words(f"{setting}.story"), *condition)
    stem = words(f"{setting}.stem") if kind.endswith("posts") else words("stem")
    return pose(words, census.problem((kind, setting, len(names)), story, stem, slips))


def _people(spec: QuestionSpec, count: int) -> list[Person]:
    """With no vowel among their initials, or some order of them could spell a rude word."""
    everyone = unlike_people(spec.lexicon, spec.rng)
    return list(islice((person for person in everyone if person.name[0] not in "AEIOU"), count))


def _orders(initials: str, length: int | None = None) -> list[str]:
    return ["".join(order) for order in permutations(initials, length)]


def _by_place(
    words: Words, title: str, names: Iterable[str], orders: Sequence[str], place: int = 0
) -> list[tuple[str, Sequence[str]]]:
    return [
        (words(title, name=name), [order for order in orders if order[place] == name[0]]) for name in names
    ]


def _filling(words: Words, names: Sequence[str], initials: str, places: int) -> Counted:
    size = len(names)
    factors = [(size - place, words("place", number=place + 1)) for place in range(places)]
    census = Census(
        words=words.at("row" if places == size else "posts"),
        factors=factors,
        groups=_by_place(words, "first", names, _orders(initials, places)),
        notation=words("notation"),
    )
    repeated = witness(words, "barred", initials[0] * places)
    slips = [
        Slip("added", total(choices for choices, _ in factors)),
        Slip("repeats-allowed", power(size, places), repeated),
        Slip("things-by-places", times(size, places)),
        Slip("first-choice-only", size),
        Slip("first-choice-fixed", falling(size - 1, places - 1).value),
        Slip("reordered-again", falling(size, places) * (size if places == size else factorial(places))),
        Slip("repeats-allowed", times(size, power(size - 1, places - 1)), repeated),
    ]
    if places == size:
        return census, [*slips, Slip("choice-forgotten", falling(size, 2))]
    swapped = initials[1] + initials[0] + initials[2:places]
    ignored = Slip(
        "order-ignored", groups(size, places), witness(words, "distinct", initials[:places], swapped)
    )
    return census, [ignored, *slips, Slip("everyone-placed", falling(size))]


def _the_rest(words: Words, count: int) -> Factor:
    return factorial(count), words("the_rest", product=" × ".join(map(str, range(count, 0, -1))))


def _at_an_end(words: Words, names: Sequence[str], initials: str) -> Counted:
    size, orders = len(names), _orders(initials)
    census = Census(
        words=words.at("end"),
        factors=[(2, words("end.factor")), _the_rest(words, size - 1)],
        groups=_by_place(words, "first", names[:1], orders) + _by_place(words, "last", names[:1], orders, -1),
        notation=words("notation"),
    )
    inside = initials[1] + initials[0] + initials[2:]
    return census, [
        Slip("one-end-only", falling(size - 1), witness(words, "missed", initials[::-1])),
        Slip("condition-ignored", falling(size), witness(words, "barred", inside)),
        Slip("opposite-counted", factorial(size) - census.key, witness(words, "barred", inside)),
        Slip("placed-twice", times(2, falling(size))),
        Slip("repeats-allowed", times(2, power(size - 1, size - 1))),
        Slip("added", number(2) + falling(size - 1)),
        Slip("rest-forgotten", times(2, size - 1).value),
    ]


def _two_of_them(words: Words, initials: str, together: bool) -> Counted:
    size, orders = len(initials), _orders(initials)
    seats = [pair for pair in combinations(range(size), 2) if (pair[1] - pair[0] == 1) == together]
    census = Census(
        words=words.at("together" if together else "apart").knowing(seats=len(seats)),
        factors=[(len(seats), words("seats")), (2, words("swaps")), _the_rest(words, size - 2)],
        groups=[
            (
                words("seated", a=a + 1, b=b + 1),
                [order for order in orders if {order[a], order[b]} == set(initials[:2])],
            )
            for a, b in seats
        ],
        notation=words("notation"),
    )
    barred = witness(words, "barred", initials[1:] + initials[0] if together else initials)
    slips = [
        Slip("condition-ignored", falling(size), barred),
        Slip("opposite-counted", factorial(size) - census.key, barred),
        Slip("swap-forgotten", times(len(seats), falling(size - 2))),
        Slip("seats-fixed", times(2, falling(size - 2))),
        Slip("choice-forgotten", times(len(seats), 2)),
    ]
    if together:
        return census, [*slips, Slip("placed-twice", times(2, falling(size)))]
    return census, [*slips, Slip("swap-forgotten", falling(size) - falling(size - 1))]


def _round_table(words: Words, names: Sequence[str], initials: str) -> Counted:
    size = len(names)
    census = Census(
        words=words.at("round"),
        factors=[(size - place, words("place", number=place + 1)) for place in range(1, size)],
        groups=_by_place(
            words, "round.beside", names[1:], [initials[0] + o for o in _orders(initials[1:])], 1
        ),
        notation=words("round.notation"),
    )
    mirrored = initials[0] + initials[:0:-1]
    return census, [
        Slip("turns-counted", falling(size), witness(words, "same", initials, initials[1:] + initials[0])),
        Slip("mirror-merged", falling(size - 1) / 2, witness(words, "distinct", initials, mirrored)),
        Slip("turns-subtracted", falling(size) - size),
        Slip("added", total(range(size - 1, 0, -1))),
        Slip("first-choice-only", size),
    ]


_COUNTS: dict[str, Callable[[Words, Sequence[str], str], Counted]] = {
    "row": lambda words, names, initials: _filling(words, names, initials, len(names)),
    "two_posts": lambda words, names, initials: _filling(words, names, initials, 2),
    "three_posts": lambda words, names, initials: _filling(words, names, initials, 3),
    "end": _at_an_end,
    "together": lambda words, _, initials: _two_of_them(words, initials, together=True),
    "apart": lambda words, _, initials: _two_of_them(words, initials, together=False),
    "round": _round_table,
}
