"""Pictures of quantities for the lessons. Every string is plain text."""

from dataclasses import dataclass
from typing import Literal

Shade = Literal["plain", "marked", "gone"]  # tinted, dark and dashed: told apart without colour


@dataclass(frozen=True)
class Piece:
    size: float
    text: str = ""
    shade: Shade = "plain"


@dataclass(frozen=True)
class Strip:
    label: str
    pieces: tuple[Piece, ...]


@dataclass(frozen=True)
class Strips:
    """Quantities cut into pieces, all on one scale."""

    strips: tuple[Strip, ...]
    kind: Literal["strips"] = "strips"


@dataclass(frozen=True)
class Hundred:
    """A hundred squares, filled row by row. Each piece's size is a number of them."""

    pieces: tuple[Piece, ...]
    kind: Literal["hundred"] = "hundred"


@dataclass(frozen=True)
class Cells:
    """A table of cases, some of them marked. An empty cell is no case."""

    title: str
    cells: tuple[tuple[str, ...], ...]
    columns: tuple[str, ...] = ()
    rows: tuple[str, ...] = ()
    marked: tuple[tuple[int, int], ...] = ()  # row and column
    kind: Literal["cells"] = "cells"


LessonPicture = Strips | Hundred | Cells
