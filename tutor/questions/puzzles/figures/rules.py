"""The library of rules for one attribute. A board is used only if all that fit agree on its last figure."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from operator import add, and_, or_, sub, xor

from tutor.questions.puzzles.figures.attributes import CIRCULAR, DOMAINS, FULL_TURN, Attribute

Combination = Callable[[int, int], int]

OVERLAYS: dict[str, Combination] = {
    "union": or_,
    "common": and_,
    "either": xor,
    "removal": lambda first, second: first & ~second,
}
_COMBINATIONS: dict[Attribute, Sequence[Combination]] = {
    "count": (add, sub, lambda first, second: abs(first - second), lambda first, second: first * second),
    "strokes": (*OVERLAYS.values(), lambda first, second: second & ~first),
}


def next_in_series(attribute: Attribute, given: Sequence[int]) -> set[int]:
    found = set(_repeating(given))
    if attribute == "count" or attribute in CIRCULAR:
        steps = _steps(attribute, given)
        growing = (steps[-1] + growth for growth in _repeating(_steps(attribute, steps), longest=1))
        found |= {_wrapped(attribute, given[-1] + step) for step in (*_repeating(steps, longest=2), *growing)}
    return {value for value in found if value in DOMAINS[attribute]}


def last_in_matrix(attribute: Attribute, given: Sequence[int]) -> set[int]:
    """Each rule is tried along the rows and down the columns."""
    rows = [given[start : start + 3] for start in (0, 3, 6)]
    columns = [given[start::3] for start in range(3)]
    found = {value for lines in (rows, columns) for value in _completing(attribute, lines[:2], *lines[2])}
    return {value for value in found if value in DOMAINS[attribute]}


def _completing(
    attribute: Attribute, whole: Sequence[Sequence[int]], first: int, second: int
) -> Iterator[int]:
    if first == second and all(len(set(line)) == 1 for line in whole):
        yield first
    if sorted(whole[0]) == sorted(whole[1]):  # the same three values in every line
        left = list(whole[0])
        for value in (first, second):
            if value in left:
                left.remove(value)
        if len(left) == 1:
            yield left[0]
    if attribute == "count" or attribute in CIRCULAR:
        if all(len(set(_steps(attribute, line))) == 1 for line in whole):
            yield _wrapped(attribute, 2 * second - first)
        for at, known in enumerate((first, second)):  # the third follows from one of the others alone
            if len(gaps := {_wrapped(attribute, line[2] - line[at]) for line in whole}) == 1:
                yield _wrapped(attribute, known + gaps.pop())
            if attribute == "count" and all(line[2] == 2 * line[at] for line in whole):
                yield 2 * known
        if attribute == "count" and sum(whole[0]) == sum(whole[1]):
            yield sum(whole[0]) - first - second
    for combine in _COMBINATIONS.get(attribute, ()):
        if all(combine(a, b) == c for a, b, c in whole):
            yield combine(first, second)


def _repeating(values: Sequence[int], longest: int = 4) -> Iterator[int]:
    for period in range(1, min(longest + 1, len(values))):
        if list(values[period:]) == list(values[:-period]):
            yield values[-period]


def _steps(attribute: Attribute, values: Sequence[int]) -> list[int]:
    return [_wrapped(attribute, after - before) for before, after in pairwise(values)]


def _wrapped(attribute: Attribute, value: int) -> int:
    return value % FULL_TURN if attribute in CIRCULAR else value
