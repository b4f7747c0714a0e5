"""Moving about a square grid, whose cells are numbered row by row."""

from collections.abc import Iterable, Iterator

from tutor.base.messages import Messages

STRAIGHT = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
DIAGONAL = {"up-left": (-1, -1), "up-right": (-1, 1), "down-left": (1, -1), "down-right": (1, 1)}
DIRECTIONS = STRAIGHT | DIAGONAL
WALL = "#"


def neighbour(cell: int, direction: str, size: int, *, wraps: bool = False) -> int | None:
    """None beyond the edge."""
    down, across = DIRECTIONS[direction]
    row, column = cell // size + down, cell % size + across
    if wraps or (0 <= row < size and 0 <= column < size):
        return row % size * size + column % size
    return None


def ray(cell: int, direction: str, size: int) -> Iterator[int]:
    """From the next cell to the edge."""
    while (following := neighbour(cell, direction, size)) is not None:
        yield following
        cell = following


def lanes(size: int, direction: str) -> list[list[int]]:
    """The rows or the columns, each from the edge that the direction points to."""
    along, between = (1, size) if direction in ("left", "right") else (size, 1)
    order = 1 if direction in ("left", "up") else -1
    return [[lane * between + at * along for at in range(size)][::order] for lane in range(size)]


def place(cell: int, size: int, say: Messages) -> str:
    return say("games.place", row=cell // size + 1, column=cell % size + 1)


def towards(direction: str, say: Messages) -> str:
    return say(f"execution.towards.{direction}")


def places(cells: Iterable[int], size: int, say: Messages) -> str:
    return "; ".join(place(cell, size, say) for cell in cells)
