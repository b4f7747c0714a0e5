"""Relations between a few cells. A set of rows is the bits of an integer, which makes deductions quick."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import compress, product

from tutor.logic.finite import Row

Candidates = Sequence[Collection[str]]  # for each cell of a board, the values that it may still have


class Space:
    """The rows that tables choose from."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self.rows = tuple(rows)
        # For each position and value, the rows that have it.
        self.having = [
            {value: _bits(other == value for other in column) for value in dict.fromkeys(column)}
            for column in zip(*self.rows, strict=True)
        ]

    @property
    def everything(self) -> int:
        return (1 << len(self.rows)) - 1

    def where(self, holds: Callable[[Row], bool]) -> int:
        return _bits(map(holds, self.rows))


@cache
def every_row(values: Row, length: int) -> Space:
    return Space(product(values, repeat=length))


@dataclass(frozen=True)
class Table:
    cells: tuple[int, ...]
    space: Space
    allowed: int

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(compress(self.space.rows, map(int, reversed(f"{self.allowed:b}"))))

    def within(self, candidates: Candidates) -> "Table":
        """Only the rows that use nothing but candidates."""
        live = self.allowed
        for cell, having in zip(self.cells, self.space.having, strict=True):
            live &= sum(having[value] for value in candidates[cell])
        return Table(self.cells, self.space, live)

    def supported(self, candidates: Candidates) -> dict[int, frozenset[str]]:
        """For each of its cells, the values in those rows."""
        live = self.within(candidates).allowed
        return {
            cell: frozenset(value for value in candidates[cell] if live & having[value])
            for cell, having in zip(self.cells, self.space.having, strict=True)
        }

    def without_repeats(self, cell: int, other: int) -> "Table":
        first, second = (self.space.having[self.cells.index(at)] for at in (cell, other))
        return replace(self, allowed=self.allowed & ~sum(first[value] & second[value] for value in first))


def table_of_numbers(cells: Sequence[int], values: Row, holds: Callable[..., bool]) -> Table:
    """`holds` takes an integer for each cell."""
    numbers = product(map(int, values), repeat=len(cells))
    return Table(tuple(cells), every_row(values, len(cells)), _bits(holds(*row) for row in numbers))


def _bits(flags: Iterable[bool]) -> int:
    return int("".join(["1" if flag else "0" for flag in flags])[::-1], 2)
