"""Pictures for ordering, grids and sets. Every string is plain text in the question's language."""

from dataclasses import dataclass
from typing import Literal

BLANK, NO, YES = ".", "x", "o"  # the marks of a grid, a character each because a solution stores dozens

Cell = tuple[int, int, int]  # the group, the row within it, the column


@dataclass(frozen=True)
class NoteGrid:
    """In each group, every row belongs to exactly one column."""

    columns: tuple[str, ...]  # people, or places in order
    groups: tuple[tuple[str, tuple[str, ...]], ...]  # each heading, with its rows


def short_columns(grid: NoteGrid) -> tuple[str, ...]:
    """For where room is short: the initials of names, which all differ, or the hours of times."""
    return tuple(name[0] if name[0].isalpha() else name.partition(":")[0] for name in grid.columns)


@dataclass(frozen=True)
class MarkedGrid:
    grid: NoteGrid
    marks: tuple[tuple[str, ...], ...]  # by group and row: a mark for each column
    fresh: tuple[Cell, ...] = ()  # what the latest deduction is about
    caption: str = ""
    kind: Literal["marked-grid"] = "marked-grid"


@dataclass(frozen=True)
class Lineups:
    """One or more ways to put people in order. An empty name is a place left open."""

    places: tuple[str, ...]  # none where only the order counts, and others may come in between
    cases: tuple[tuple[str, ...], ...]
    marked: tuple[str, ...]  # the names to look at
    caption: str
    kind: Literal["lineups"] = "lineups"


@dataclass(frozen=True)
class RoundTables:
    """One or more ways to seat people, clockwise from above. An empty name is a seat left open."""

    cases: tuple[tuple[str, ...], ...]
    marked: tuple[str, ...]
    caption: str
    kind: Literal["round-tables"] = "round-tables"
    # For each case, a second thing known of each seat, such as a job. The seats are then numbered from 1.
    notes: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True)
class SeatingPlan:
    """Places in rows and columns, from the top left. An empty name is a place left open."""

    rows: tuple[str, ...]
    columns: tuple[str, ...]
    names: tuple[tuple[str, ...], ...]  # by row
    marked: tuple[str, ...]
    caption: str
    kind: Literal["seating-plan"] = "seating-plan"


@dataclass(frozen=True)
class Region:
    name: str
    amount: str  # "12", "35%", "?"
    marked: bool


@dataclass(frozen=True)
class CountDiagram:
    """Two or three overlapping sets with a number in each region."""

    sets: tuple[str, ...]
    regions: tuple[Region, ...]  # bit i of a region's position says whether it lies in set i
    caption: str  # what the marked regions are
    kind: Literal["count-diagram"] = "count-diagram"


CluePicture = MarkedGrid | Lineups | RoundTables | SeatingPlan | CountDiagram
