"""The wrong sums that students make, each with the mistake's name."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from tutor.questions.kit.worked import Worked, number, total
from tutor.questions.puzzles.sets.quantities import (
    AB,
    ALL,
    ANY,
    NONE,
    ONE,
    ONLY,
    ONLY_PAIRS,
    PAIRS,
    SETS,
    SEVERAL,
    TOTAL,
    TWO,
    A,
    B,
    Counts,
    Quantity,
)

# Less so than any other slip, or than stopping at another region.
_UNLIKELY = ("overlap-removed", "overlap-added", "groups-subtracted")


@dataclass(frozen=True)
class Slip:
    name: str
    sum: Worked | None = None  # of the givens
    counted: Quantity | None = None  # what the value really counts
    overlap: int = 0  # what it takes the overlap to be


Found = Iterator[tuple[str, Worked | Quantity]]
Given = Callable[[Quantity], Worked]


def slips_for(asked: Quantity, known: Sequence[Quantity], counts: Counts, unit: str = "") -> dict[int, Slip]:
    """By the value that each leads to. Where two lead to one value, the likelier is named."""

    def given(quantity: Quantity) -> Worked:
        return number(quantity.of(counts), unit)

    two_sets = len(counts) == 4
    found = [*(_with_two if two_sets else _with_three)(asked, known, given)]
    regions = _beside(asked) if two_sets else _met_on_the_way(asked, PAIRS[0] in known)
    found += [("other-region", other) for other in regions if other not in known]
    if asked == NONE and two_sets:
        found += [("one-group-only", given(TOTAL) - given(one)) for one in SETS[:2] if one in known]
    slips: dict[int, Slip] = {}
    for name, how in sorted(found, key=lambda one: one[0] in _UNLIKELY):
        if isinstance(how, Worked):
            slips.setdefault(int(how.value), Slip(name, how))
        else:
            slips.setdefault(how.of(counts), Slip(name, counted=how))
    # A value that the text gives is sooner copied than reached by a sum.
    copied = {one.of(counts) for one in known}
    return {
        value: slip
        for value, slip in slips.items()
        if value > 0 and value != asked.of(counts) and (value not in copied or slip.counted in known)
    }


def _beside(asked: Quantity) -> Sequence[Quantity]:
    """With two sets any region may be misread as the answer, but not the outside as part of a circle."""
    return ANY, ONE, AB, *ONLY[:2], *([] if asked in ONLY else [NONE])


def _met_on_the_way(asked: Quantity, has_pairs: bool) -> Sequence[Quantity]:
    """With three sets, what a student works out before the answer, or takes for it."""
    if not has_pairs:
        return ANY, TWO, SEVERAL
    if asked in ONLY:
        return *ONLY, ONE
    return {ONE: (*ONLY, TWO), TWO: (*ONLY_PAIRS, ONE), ANY: (NONE, ONE)}.get(asked, (ANY,))


def _from_union(asked: Quantity, given: Given, unions: dict[str, Worked]) -> Found:
    """Where the answer comes from how many are in at least one set, and that was miscounted."""
    for name, union in unions.items():
        if asked == ANY:
            yield name, union
        elif asked == NONE:
            yield name, given(TOTAL) - union
        elif asked == TOTAL:
            yield name, union + given(NONE)
    if asked == TOTAL:
        yield "outside-forgotten", ANY


def _with_two(asked: Quantity, known: Sequence[Quantity], given: Given) -> Found:
    a, b, both, everyone = map(given, (A, B, AB, TOTAL))
    if AB in known and ONLY[0] not in known:
        unions = {
            "overlap-forgotten": a + b,
            "overlap-removed": a + b - both - both,
            "overlap-added": a + b + both,
        }
        yield from _from_union(asked, given, unions)
    if ONLY[0] in known:
        yield from _from_union(asked, given, {"only-given-overlooked": given(ONLY[0]) + b - both})
    forgets_outside = NONE in known and AB not in known and A in known
    if asked == ONE:
        yield "exactly-as-at-least", ANY
        yield "overlap-left-in", a + b
        if forgets_outside:
            yield "outside-left-in", (everyone - a) + (everyone - b)
    elif asked.kind == "only":
        mine, other = (A, B) if asked == ONLY[0] else (B, A)
        yield "only-overlooked", mine
        yield "whole-group-removed", given(mine) - given(other)
        if AB in known:
            yield "overlap-added", given(mine) + both
        if forgets_outside:
            yield "outside-left-in", everyone - given(other)
    elif asked == AB and A in known:
        smaller, larger = sorted((A, B), key=lambda one: given(one).value)
        yield "groups-subtracted", given(larger) - given(smaller)
        yield "smaller-inside", smaller
        if forgets_outside:
            yield "outside-forgotten", a + b - everyone


def _with_three(asked: Quantity, known: Sequence[Quantity], given: Given) -> Found:
    sizes, pairs = (total(map(given, each)) for each in (SETS, PAIRS))
    triple, everyone = given(ALL), given(TOTAL)
    if asked in (ONE, TWO):
        yield "exactly-as-at-least", ANY if asked == ONE else SEVERAL
    if PAIRS[0] not in known:
        inside = everyone - given(NONE)
        yield "triple-miscounted", sizes - int(inside.value)
        yield "outside-forgotten", sizes - everyone - (number(2) * triple if asked == TWO else triple)
        return
    without_pairs = number(int(sizes.value)) - int(pairs.value)  # in full it would be too long to follow
    unions = {
        "triple-forgotten": without_pairs,
        "triple-removed": without_pairs - triple,
        "overlap-forgotten": sizes,
    }
    yield from _from_union(asked, given, unions)
    if asked == ALL:
        yield "outside-forgotten", everyone - without_pairs
    elif asked.kind == "only":
        mine = SETS[asked.sets[0]]
        first, second = (given(pair) for pair in PAIRS if asked.sets[0] in pair.sets)
        yield "only-overlooked", mine
        yield "triple-forgotten", given(mine) - first - second
        yield "pairs-as-exact", given(mine) - first - second - triple
        yield from (("one-overlap-only", given(mine) - one) for one in (first, second))
    elif asked == ONE:
        yield "triple-forgotten", number(int(sizes.value)) - number(2) * int(pairs.value)
    elif asked == TWO:
        yield "pairs-as-exact", pairs
        yield "triple-removed-once", pairs - triple
