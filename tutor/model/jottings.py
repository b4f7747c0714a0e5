"""What a student has marked on a question while working it out."""

from dataclasses import dataclass
from typing import Any

from tutor.model.clue_pictures import Cell

GridMarks = tuple[tuple[Cell, str], ...]


@dataclass(frozen=True)
class Jottings:
    struck: tuple[int, ...] = ()  # the positions of the options that are crossed out
    grid: GridMarks = ()
    counted: tuple[str, ...] = ()  # the labels of the statements that are counted

    @classmethod
    def read(cls, body: dict[str, Any]) -> "Jottings":
        grid = tuple((tuple(cell), mark) for cell, mark in body.get("grid", ()))
        return cls(tuple(body.get("struck", ())), grid, tuple(body.get("certain", ())))
