"""People in order: rows, podiums and round tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice, permutations
from math import factorial, prod

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.problems import problem, retraced
from tutor.questions.kit.reckoning import Reached
from tutor.questions.kit.register import asking
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import falling, groups, number, power, times, total
from tutor.questions.puzzles.counting.census import Factor, product_of, with_the_cases
from tutor.questions.puzzles.counting.checks import checks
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


@dataclass(frozen=True)
class _Counted:
    words: Words
    factors: Sequence[Factor]
    slips: Sequence[Reached]
    allows: Callable[[tuple[int, ...]], bool] = lambda _: True  # an order of the people's positions
    places: int | None = None  # where not everyone gets one


def arrangements(spec: QuestionSpec) -> Puzzle:
    rng = spec.rng
    kind, least, most = rng.choice(_KINDS[spec.level])
    setting, size = rng.choice(_SETTINGS.get(kind, _ROWS)), rng.randint(least, most)
    names = [person.name for person in _people(spec, size)]
    words = Words(spec, "counting", ("arrangements",))
    words = words.knowing(names=words.listed(names), one=names[0], other=names[1], size=size, rest=size - 1)
    words = words.knowing(product=falling(size - 1).text, orders=factorial(size - 1))
    has_posts = kind.endswith("posts")
    counted = (
        _posts(words, size, words.several(f"{setting}.posts")) if has_posts else _COUNTS[kind](words, size)
    )
    condition = [] if has_posts or kind == "row" else [words(f"{kind}.condition")]
    key = prod(choices for choices, _ in counted.factors)
    ceiling = falling(size) if kind in ("end", "together", "apart") else None
    puzzle = problem(
        counted.words,
        facts=(setting, size),
        story=words.story(words(f"{setting}.story"), *condition),
        stem=asking(words, f"{setting}.stem"),
        key=key,
        picture=product_of(counted.factors),
        slips=counted.slips,
        **checks(counted.words, key, ceiling=ceiling),
    )
    orders = filter(counted.allows, permutations(range(size), counted.places))
    cases = ["".join(names[at][0] for at in order) for order in orders]
    return with_the_cases(words, puzzle, words("all"), cases)


def _people(spec: QuestionSpec, count: int) -> list[Person]:
    """With no vowel among their initials, or some order of them could spell a rude word."""
    everyone = unlike_people(spec.lexicon, spec.rng)
    return list(islice((person for person in everyone if person.name[0] not in "AEIOU"), count))


def _seat_by_seat(words: Words, size: int) -> list[Factor]:
    return list(zip(range(size, 0, -1), words.of_topic("places").split("|"), strict=False))


def _row(words: Words, size: int) -> _Counted:
    slip = partial(retraced, words)
    slips = [
        slip("added", total(range(size, 0, -1))),
        slip("repeats-allowed", power(size, size)),
        slip("things-by-places", times(size, size)),
        slip("first-choice-only", size),
        slip("first-choice-fixed", falling(size - 1)),
        slip("choice-forgotten", falling(size, 2)),
        slip("repeats-allowed", times(size, *[size - 1] * (size - 1)), "one_excluded"),
        slip("reordered-again", times(size, falling(size))),
    ]
    return _Counted(words.at("row").knowing(sum=falling(size).text), _seat_by_seat(words, size), slips)


def _posts(words: Words, size: int, posts: Sequence[str]) -> _Counted:
    places = len(posts)
    factors = list(zip(range(size, 0, -1), posts, strict=False))
    words = words.at("posts").knowing(first=posts[0], second=posts[1], sum=falling(size, places).text)
    words = words.knowing(choices=words.listed([f"{choices} {post}" for choices, post in factors]))
    slip = partial(retraced, words)
    slips = [
        slip("order-ignored", groups(size, places)),
        slip("added", total(choices for choices, _ in factors)),
        slip("repeats-allowed", power(size, places)),
        slip("things-by-places", times(size, places)),
        slip("first-choice-only", size),
        slip("first-choice-fixed", int(falling(size - 1, places - 1).value)),
        slip("reordered-again", falling(size, places) * factorial(places)),
        slip("everyone-placed", falling(size), places=words.spec.grammar.number(places)),
    ]
    if places == 3:
        slips += [
            slip("choice-forgotten", falling(size, 2), third=posts[2]),
            slip("repeats-allowed", times(size, size - 1, size - 1), "one_excluded", third=posts[2]),
        ]
    return _Counted(words, factors, slips, places=places)


def _at_an_end(words: Words, size: int) -> _Counted:
    words = words.at("end")
    slip = partial(retraced, words)
    slips = [
        slip("one-end-only", falling(size - 1)),
        slip("condition-ignored", falling(size)),
        slip("opposite-counted", times(size - 2, factorial(size - 1))),
        slip("placed-twice", times(2, falling(size))),
        slip("added", number(2) + factorial(size - 1)),
        slip("rest-forgotten", times(2, size - 1)),
    ]
    factors = [(2, words("factor")), (factorial(size - 1), words("others"))]
    return _Counted(words, factors, slips, lambda order: 0 in (order[0], order[-1]))


def _are_neighbours(order: tuple[int, ...]) -> bool:
    return abs(order.index(0) - order.index(1)) == 1


def _together(words: Words, size: int) -> _Counted:
    words = words.at("together").knowing(others=size - 2)
    slip = partial(retraced, words)
    slips = [
        slip("condition-ignored", falling(size)),
        slip("opposite-counted", factorial(size) - 2 * factorial(size - 1)),
        slip("swap-forgotten", falling(size - 1)),
        slip("seats-fixed", times(2, falling(size - 2))),
        slip("rest-forgotten", times(size - 1, 2)),
        slip("placed-twice", times(2, falling(size))),
    ]
    return _Counted(
        words, [(factorial(size - 1), words("rows")), (2, words("swaps"))], slips, _are_neighbours
    )


def _apart(words: Words, size: int) -> _Counted:
    others = size - 2
    words = words.at("apart").knowing(others=others, product=falling(others).text, orders=factorial(others))
    slip = partial(retraced, words)
    slips = [
        slip("condition-ignored", falling(size)),
        slip("opposite-counted", 2 * factorial(size - 1)),
        slip("swap-forgotten", number(factorial(size)) - factorial(size - 1)),
        slip("seats-fixed", times(2, falling(others))),
        slip("rest-forgotten", (size - 1) * others),
    ]
    factors = list(zip((factorial(others), size - 1, others), words.several("factors"), strict=True))
    return _Counted(words, factors, slips, lambda order: not _are_neighbours(order))


def _round_table(words: Words, size: int) -> _Counted:
    words = words.at("round").knowing(after=size - 2)
    slip = partial(retraced, words)
    slips = [
        slip("turns-counted", falling(size)),
        slip("mirror-merged", number(factorial(size - 1)) / 2),
        slip("turns-subtracted", number(factorial(size)) - size),
        slip("added", total(range(size - 1, 0, -1))),
        slip("first-choice-only", size),
    ]
    return _Counted(words, _seat_by_seat(words, size)[1:], slips, lambda order: order[0] == 0)


_COUNTS = {"row": _row, "end": _at_an_end, "together": _together, "apart": _apart, "round": _round_table}
