"""Solves a grid quickly and without explaining, for drawing clues and trying misreadings."""

from collections.abc import Iterator, Sequence

from tutor.questions.puzzles.grids.clues import Clue, Columns, Layout, allowed, members


def narrowed(layout: Layout, clues: Sequence[Clue], start: Sequence[Columns] = ()) -> list[Columns] | None:
    """All that follows one clue at a time, with no guess; None at a contradiction."""
    open_to, before, size = list(start or layout.blank()), None, layout.size
    while open_to != before:
        before = open_to.copy()
        for clue in clues:
            limits = allowed(clue.kind, size, tuple([open_to[item] for item in clue.items]))
            for item, limit in zip(clue.items, limits, strict=True):
                open_to[item] &= limit
        for first in range(size, len(open_to), size):
            if not _one_each(layout, range(first, first + size), open_to):
                return None
    return open_to if all(open_to) else None


def _one_each(layout: Layout, group: range, open_to: list[Columns]) -> bool:
    taken = once = twice = 0
    for item in group:
        columns = open_to[item]
        if columns.bit_count() < 2:
            if taken & columns or not columns:
                return False
            taken |= columns
        once, twice = once | columns, twice | once & columns
    for item in group:
        if open_to[item].bit_count() > 1:
            alone = open_to[item] & ~twice
            if alone.bit_count() > 1:
                return False
            open_to[item] = alone or open_to[item] & ~taken
    return once == layout.anywhere


def is_solved(open_to: Sequence[Columns] | None) -> bool:
    return open_to is not None and all(columns.bit_count() == 1 for columns in open_to)


def solutions(layout: Layout, clues: Sequence[Clue], start: Sequence[Columns] = ()) -> Iterator[list[int]]:
    """Each gives the column of every item."""
    if (open_to := narrowed(layout, clues, start)) is None:
        return
    item = next((item for item in layout.unknown if open_to[item].bit_count() > 1), None)
    if item is None:
        yield [columns.bit_length() - 1 for columns in open_to]
        return
    for column in members(open_to[item]):
        yield from solutions(layout, clues, [*open_to[:item], 1 << column, *open_to[item + 1 :]])
