"""What a student has marked on a question while working it out."""

from dataclasses import dataclass
from typing import Any

from tutor.model.clue_pictures import Cell

GridMarks = tuple[tuple[Cell, str], ...]
Scratchpad = tuple[tuple[str, str], ...]  # what is in each field that is not empty, by its name


@dataclass(frozen=True)
class Jottings:
    struck: tuple[int, ...] = ()  # the positions of the options that are crossed out
    grid: GridMarks = ()
    counted: tuple[str, ...] = ()  # the labels of the statements that are counted
    pad: Scratchpad = ()

    @classmethod
    def read(cls, body: dict[str, Any]) -> "Jottings":
        grid = tuple((tuple(cell), mark) for cell, mark in body.get("grid", ()))
        pad = tuple((name, text) for name, text in body.get("pad", ()))
        return cls(tuple(body.get("struck", ())), grid, tuple(body.get("counted", ())), pad)
