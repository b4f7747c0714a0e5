"""The least and the most that a quantity can be, when only the total and the sizes of the sets are given."""

from collections.abc import Iterator
from dataclasses import dataclass

from tutor.questions.puzzles.sets.quantities import (
    AB,
    ALL,
    ANY,
    NONE,
    ONLY,
    PAIRS,
    SETS,
    TOTAL,
    A,
    B,
    Counts,
    Quantity,
    Relation,
    Terms,
    minus,
    plus,
)


@dataclass(frozen=True)
class Limit:
    quantity: Quantity
    relation: Relation
    terms: Terms
    reason: str


def limits_for(counts: Counts) -> Iterator[Limit]:
    """Each is sound. Whether it is reached, and says anything, depends on the sizes."""
    sets = SETS[: len(counts).bit_length() - 1]
    largest = max(sets, key=lambda one: one.of(counts))

    def smallest(of: Quantity) -> Quantity:
        return min((sets[one] for one in of.sets or range(3)), key=lambda one: one.of(counts))

    for pair in PAIRS if len(sets) == 3 else (AB,):
        yield Limit(pair, "at_least", plus(*(sets[one] for one in pair.sets)) + minus(TOTAL), "overflow")
        yield Limit(pair, "at_most", plus(smallest(pair)), "inside")
    yield Limit(NONE, "at_most", plus(TOTAL) + minus(largest), "nested")
    if len(sets) == 3:
        outside = (Quantity("out", one.sets) for one in sets)
        yield Limit(ALL, "at_least", plus(TOTAL) + minus(*outside), "missing")
        yield Limit(ALL, "at_most", plus(smallest(ALL)), "inside")
        return
    yield Limit(NONE, "at_least", plus(TOTAL) + minus(A, B), "fewest_outside")
    yield Limit(ANY, "at_most", plus(A, B), "apart")
    for only, mine, other in ((ONLY[0], A, B), (ONLY[1], B, A)):
        yield Limit(only, "at_least", plus(mine) + minus(other), "left_over")
        yield Limit(only, "at_most", plus(TOTAL) + minus(other), "outside_other")
