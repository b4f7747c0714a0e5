"""Line-ups, round tables and grids: every way to meet the clues, and their pictures."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations, product

from tutor.course.lessons.script import Layout
from tutor.course.lessons.sums import Values, value_of
from tutor.model.clue_pictures import BLANK, NO, YES, Lineups, MarkedGrid, NoteGrid, RoundTables


def places_of(layout: Layout, orders: Sequence[Sequence[str]]) -> Values:
    """From the items of each group, in the order of the columns. A column's name stands for it too."""
    return {name: Fraction(at) for order in (layout.columns, *orders) for at, name in enumerate(order, 1)}


def solutions(layout: Layout) -> list[Values]:
    every = product(*(permutations(group.items) for group in layout.groups))
    placed = (places_of(layout, orders) for orders in every)
    return [places for places in placed if all(value_of(clue.test, places) for clue in layout.clues)]


def lined_up(layout: Layout, cases: Sequence[Values], marked: Sequence[str] = ()) -> Lineups | RoundTables:
    items = layout.groups[0].items
    rows = tuple(
        tuple(items[item] for item in sorted(items, key=lambda one: Fraction(case[one]))) for case in cases
    )
    if layout.view == "table":
        return RoundTables(rows, tuple(marked), "")
    return Lineups(layout.columns, rows, tuple(marked), "")


def certain_marks(layout: Layout) -> tuple[tuple[str, ...], ...]:
    """A mark wherever all the solutions agree."""
    cases = solutions(layout)

    def mark(item: str, column: int) -> str:
        there = [case[item] == column for case in cases]
        return YES if all(there) else BLANK if any(there) else NO

    columns = range(1, len(layout.columns) + 1)
    return tuple(
        tuple("".join(mark(item, column) for column in columns) for item in group.items)
        for group in layout.groups
    )


def marked_grid(layout: Layout, marks: tuple[tuple[str, ...], ...]) -> MarkedGrid:
    groups = tuple((group.heading, tuple(group.items.values())) for group in layout.groups)
    return MarkedGrid(NoteGrid(layout.columns, groups), marks)
