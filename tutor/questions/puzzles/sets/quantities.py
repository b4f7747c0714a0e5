"""What can be counted in a diagram of sets. A region is a number whose bit i says that it lies in set i."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

Kind = Literal[
    "total",
    "in",
    "out",
    "both",
    "only",
    "only_pair",
    "all",
    "none",
    "any",
    "one",
    "two",
    "several",
    "fewer",
    "without",
]
Counts = tuple[int, ...]  # by region
Relation = Literal["exactly", "at_least", "at_most"]

_COVERS: dict[Kind, Callable[[int, int], bool]] = {  # of a region, and the bits of the sets that are named
    "total": lambda region, named: True,
    "in": lambda region, named: region & named == named,
    "both": lambda region, named: region & named == named,
    "out": lambda region, named: not region & named,
    "only": lambda region, named: region == named,
    "only_pair": lambda region, named: region == named,
    "all": lambda region, named: region.bit_count() == 3,
    "none": lambda region, named: region == 0,
    "any": lambda region, named: region > 0,
    "one": lambda region, named: region.bit_count() == 1,
    "two": lambda region, named: region.bit_count() == 2,
    "fewer": lambda region, named: region.bit_count() < 2,
    "several": lambda region, named: region.bit_count() > 1,
}


@dataclass(frozen=True)
class Quantity:
    kind: Kind
    sets: tuple[int, ...] = ()

    def regions(self, sets: int) -> list[int]:
        if self.kind == "without":  # in the first set, and not in the second
            inside, outside = (SETS[one].regions(sets) for one in self.sets)
            return [region for region in inside if region not in outside]
        named = sum(1 << one for one in self.sets)
        return [region for region in range(1 << sets) if _COVERS[self.kind](region, named)]

    def parts(self, counts: Sequence[int]) -> list[int]:
        return [counts[region] for region in self.regions(len(counts).bit_length() - 1)]

    def of(self, counts: Sequence[int]) -> int:
        return sum(self.parts(counts))


TOTAL, NONE, ANY, ALL = Quantity("total"), Quantity("none"), Quantity("any"), Quantity("all")
ONE, TWO, SEVERAL = Quantity("one"), Quantity("two"), Quantity("several")
FEWER = Quantity("fewer")
SETS = A, B, C = tuple(Quantity("in", (one,)) for one in range(3))
ONLY = tuple(Quantity("only", (one,)) for one in range(3))
PAIRS = AB, AC, BC = tuple(Quantity("both", pair) for pair in ((0, 1), (0, 2), (1, 2)))
ONLY_PAIRS = tuple(Quantity("only_pair", pair.sets) for pair in PAIRS)

Terms = tuple[tuple[int, Quantity], ...]  # a sum, with each quantity's factor


def plus(*quantities: Quantity) -> Terms:
    return tuple((1, quantity) for quantity in quantities)


def minus(*quantities: Quantity) -> Terms:
    return tuple((-1, quantity) for quantity in quantities)


def value_of(terms: Terms, counts: Sequence[int]) -> int:
    return sum(factor * quantity.of(counts) for factor, quantity in terms)


def region_quantity(region: int, sets: int) -> Quantity:
    inside = tuple(one for one in range(sets) if region >> one & 1)
    if len(inside) == 2:
        return Quantity("both" if sets == 2 else "only_pair", inside)
    return {0: NONE, 3: ALL}.get(len(inside), Quantity("only", inside))


@dataclass(frozen=True)
class Statement:
    """A given, or an option."""

    quantity: Quantity
    amount: int
    relation: Relation = "exactly"
    base: Quantity | None = None  # the amount is then a percentage of this

    def holds(self, counts: Sequence[int]) -> bool:
        actual = self.quantity.of(counts)
        if self.base:
            return 100 * actual == self.amount * self.base.of(counts)
        excess = actual - self.amount
        return {"exactly": excess == 0, "at_least": excess >= 0, "at_most": excess <= 0}[self.relation]


@dataclass(frozen=True)
class Survey:
    sets: int
    givens: tuple[Statement, ...]
    percent: bool = False  # amounts are percentages, and the first given, that the total is 100, goes unsaid
    grain: int = 1  # every region is a multiple of this
