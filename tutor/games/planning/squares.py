"""The geometry of a square grid, whose cells are numbered row by row from 0."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, State, written_rows
from tutor.games.planning.puzzle import Group
from tutor.logic.finite import Row

Line = tuple[int, ...]
NamedLine = tuple[str, Line]  # "in row 2", and its cells


def rows(size: int) -> list[Line]:
    return [tuple(range(start, start + size)) for start in range(0, size * size, size)]


def columns(size: int) -> list[Line]:
    return [tuple(range(start, size * size, size)) for start in range(size)]


@cache
def diagonals(size: int) -> list[Line]:
    """In both directions, of every length from two cells."""
    lines = [
        tuple(cell for cell in range(size * size) if cell // size + slope * (cell % size) == offset)
        for slope in (1, -1)
        for offset in range(-size, 2 * size)
    ]
    return [line for line in lines if len(line) > 1]


@cache
def neighbours(cell: int, size: int, *, corners: bool) -> Line:
    row, column = divmod(cell, size)
    return tuple(
        other_row * size + other_column
        for other_row in range(max(row - 1, 0), min(row + 2, size))
        for other_column in range(max(column - 1, 0), min(column + 2, size))
        if 0 < abs(other_row - row) + abs(other_column - column) <= 1 + corners
    )


def coordinates(cell: int, size: int) -> str:
    return f"({cell // size + 1},{cell % size + 1})"


def all_coordinates(cells: Iterable[int], size: int) -> str:
    return " ".join(coordinates(cell, size) for cell in cells)


def written_grid(state: State, size: int) -> str:
    return "\n".join(written_rows(state, size))


def numbers_to(last: int) -> Row:
    return tuple(str(number) for number in range(1, last + 1))


def each_number_once(where: str, cells: Line, say: Messages) -> Group:
    return Group(say("planning.grid.once", where=where), where, cells, numbers_to(len(cells)))


def named_lines(size: int, say: Messages) -> list[NamedLine]:
    """The rows, then the columns."""
    return [
        (say(key, number=number), line)
        for key, lines in (("planning.in_row", rows(size)), ("planning.in_column", columns(size)))
        for number, line in enumerate(lines, 1)
    ]


def long_diagonals(size: int, say: Messages) -> dict[str, NamedLine]:
    """By the mark that their cells have."""
    return {
        "\\": (say("planning.falling"), tuple(row * size + row for row in range(size))),
        "/": (say("planning.rising"), tuple(row * size + size - 1 - row for row in range(size))),
    }


def sides(cells: Collection[int], size: int) -> tuple[Line, ...]:
    """The pairs of them that share a side."""
    return tuple(
        (at, other)
        for at in cells
        for other in neighbours(at, size, corners=False)
        if at < other and other in cells
    )


def latin_groups(size: int, say: Messages) -> list[Group]:
    return [each_number_once(where, line, say) for where, line in named_lines(size, say)]


def random_filling(size: int, groups: Sequence[Group], rng: Random) -> State:
    """A full grid in which no group repeats a value."""
    cells = range(size * size)
    peers = [{peer for group in groups if cell in group.cells for peer in group.cells} for cell in cells]
    orders = [rng.sample(groups[0].values, size) for _ in cells]
    grid = [EMPTY] * len(cells)

    def candidates(cell: int) -> list[str]:
        taken = {grid[peer] for peer in peers[cell]}
        return [value for value in orders[cell] if value not in taken]

    def fill() -> bool:
        if all(grid):
            return True
        cell = min((cell for cell in cells if not grid[cell]), key=lambda cell: len(candidates(cell)))
        for value in candidates(cell):
            grid[cell] = value
            if fill():
                return True
        grid[cell] = EMPTY
        return False

    fill()
    return tuple(grid)
