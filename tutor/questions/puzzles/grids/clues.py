"""The items of a grid, and what a clue says about the columns that they belong to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations, product
from typing import Literal

Kind = Literal[
    "same", "differs", "both", "neither", "not_both", "distinct", "either", "or", "if",
    "before", "just_before", "two_before", "next", "end",
]  # fmt: skip
Columns = int  # a set of columns, one bit for each
ON_PLACES = ("before", "just_before", "two_before", "next")

_MEANINGS: dict[Kind, Callable[..., bool]] = {
    "same": lambda a, b: a == b,
    "differs": lambda a, b: a != b,
    "both": lambda who, a, b: who == a == b,
    "neither": lambda who, a, b: who not in (a, b),
    "not_both": lambda who, a, b: not who == a == b,
    "distinct": lambda a, b, c: len({a, b, c}) == 3,
    "either": lambda who, a, b: (who == a) != (who == b),
    "or": lambda who, a, b: who in (a, b),
    "if": lambda who, a, other, b: who != a or other == b,
    "before": lambda a, b: a < b,
    "just_before": lambda a, b: a + 1 == b,
    "two_before": lambda a, b: a + 2 == b,
    "next": lambda a, b: abs(a - b) == 1,
}


@dataclass(frozen=True)
class Clue:
    kind: Kind
    items: tuple[int, ...]
    turned: bool = field(default=False, compare=False, repr=False)  # said as "B after A"


@dataclass(frozen=True)
class Layout:
    """Items are numbered group after group. Those of group 0 are the columns themselves."""

    size: int
    groups: int  # to be found, so not counting the columns
    ordered: bool  # the columns are places in order, and the people are group 1

    def group(self, number: int) -> range:
        return range(number * self.size, (number + 1) * self.size)

    def group_of(self, item: int) -> int:
        return item // self.size

    @property
    def people(self) -> range:
        return self.group(int(self.ordered))

    @property
    def unknown(self) -> range:
        return range(self.size, self.size * (self.groups + 1))

    @property
    def things(self) -> range:
        """The items that are neither people nor places."""
        return range(self.people.stop, self.unknown.stop)

    @property
    def anywhere(self) -> Columns:
        return (1 << self.size) - 1

    def blank(self) -> list[Columns]:
        """For each item, the columns still open to it."""
        return [1 << column for column in range(self.size)] + [self.anywhere] * len(self.unknown)


def members(columns: Columns) -> list[int]:
    return [column for column in range(columns.bit_length()) if columns >> column & 1]


def is_true(kind: Kind, size: int, columns: Sequence[int]) -> bool:
    return columns[0] in (0, size - 1) if kind == "end" else _MEANINGS[kind](*columns)


def denies_outright(clue: Clue, claim: Clue) -> bool:
    """Whether the clue says that two things which the claim joins do not go together."""
    first, *rest = clue.items
    pairs = combinations(clue.items, 2) if clue.kind == "distinct" else ((first, one) for one in rest)
    return clue.kind in ("differs", "neither", "distinct") and any(
        set(pair) <= set(claim.items) for pair in pairs
    )


@lru_cache(maxsize=4096)
def allowed(kind: Kind, size: int, open_to: tuple[Columns, ...]) -> tuple[Columns, ...]:
    """For each item of a clue, the columns that the clue allows it, given what is open to the others."""
    choices = [members(columns) for columns in open_to]
    return tuple(
        sum(
            1 << column
            for column in range(size)
            if any(is_true(kind, size, way) for way in product(*choices[:at], [column], *choices[at + 1 :]))
        )
        for at in range(len(choices))
    )
