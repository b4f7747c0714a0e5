"""Pictures for ordering, grids and sets. Every string is plain text in the question's language."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class NoteGrid:
    """A grid that the student can mark."""

    rows: tuple[str, ...]
    groups: tuple[tuple[str, tuple[str, ...]], ...]  # each heading, with its columns


@dataclass(frozen=True)
class Seating:
    names: tuple[str, ...]
    kind: Literal["seating"] = "seating"


CluePicture = Seating
