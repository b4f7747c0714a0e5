"""What a game is played on, as plain data. The window has one widget for each layout."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

State = tuple[str, ...]  # a value for each cell, row by row
EMPTY = ""

Layout = Literal["grid", "tokens", "numbers"]  # rows and columns; one row that may wrap; typed numbers
Shape = Literal[
    "dark-disc",
    "light-disc",
    "lamp",
    "queen",
    "mine",
    "cross",
    "wall",
    "robot",
    "star",
    "ring",
    "strike",
    "cut",
    "text",
]


@dataclass(frozen=True)
class Symbol:
    """How a value is drawn and spoken, where that is not as it is written."""

    name: str
    shape: Shape = "text"


@dataclass(frozen=True)
class Cell:
    choices: tuple[str, ...] = ()  # what the player may put in it, besides nothing; none if it is fixed
    label: str = ""  # a few characters in the corner of a grid's cell, or over a token or a number
    about: str = ""  # what the label, the region or the ground says, in words
    region: int = 0  # a grid has a thick line between two regions
    ground: Symbol | None = None  # drawn under the value; as text, it is a letter or number to be circled


@dataclass(frozen=True)
class Board:
    layout: Layout
    cells: tuple[Cell, ...]
    columns: int = 0  # of a grid
    symbols: Mapping[str, Symbol] = field(default_factory=dict)
    is_text: bool = False  # a row of any length up to that of the board, in which a gap means nothing

    def is_open(self, cell: int) -> bool:
        return self.layout == "numbers" or bool(self.cells[cell].choices)

    def place(self, cell: int) -> tuple[int, int]:
        """Row and column in a grid, from 1, as the rules count them."""
        row, column = divmod(cell, self.columns)
        return row + 1, column + 1


def rows_of(state: State, columns: int) -> list[State]:
    return [state[start : start + columns] for start in range(0, len(state), columns)]


def written_rows(state: State, columns: int) -> list[str]:
    """A grid as a prompt or a reference has it: spaces between the cells, and a dot for an empty one."""
    return [" ".join(value or "." for value in row) for row in rows_of(state, columns)]


def with_value(state: State, cell: int, value: str) -> State:
    return (*state[:cell], value, *state[cell + 1 :])
