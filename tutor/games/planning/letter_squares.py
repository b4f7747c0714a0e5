"""Latin squares of letters, with diagonals or with letters that may not touch at the higher levels."""

from dataclasses import dataclass, replace
from random import Random
from string import ascii_uppercase

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell
from tutor.games.game import Planning
from tutor.games.planning import squares
from tutor.games.planning.elimination import Eliminator
from tutor.games.planning.elimination_hints import solver_by_elimination
from tutor.games.planning.puzzle import Group, Puzzle
from tutor.games.planning.words import Words, grid_words
from tutor.games.planning.writing import written_square


@dataclass(frozen=True)
class Level:
    size: int
    blanks: int
    rule: str = ""  # besides rows and columns
    diagonals: str = ""  # by their marks


LEVELS = (
    Level(4, 7),
    Level(4, 11, "diagonal", "\\"),
    Level(5, 17, "diagonals", "\\/"),
    Level(6, 24, "touch"),
)


def generate(level_number: int, rng: Random, say: Messages) -> Planning:
    level = LEVELS[level_number]
    size, cells = level.size, range(level.size**2)
    letters = tuple(ascii_uppercase[:size])
    words = replace(grid_words(size, say), family="square")
    marked = {mark: its for mark, its in squares.long_diagonals(size, say).items() if mark in level.diagonals}
    lines, extra = (
        [Group(say("planning.square.once", where=where), where, line, letters) for where, line in named]
        for named in (
            squares.named_lines(size, say),
            _blocks(size, words) if level.rule == "touch" else marked.values(),
        )
    )
    groups = (*lines, *extra)
    while True:
        full = Puzzle((letters,) * len(cells), groups, squares.random_filling(size, groups, rng))
        puzzle = replace(full, start=Eliminator(full).emptied(rng.sample(cells, len(cells)), level.blanks))
        if puzzle.start.count(EMPTY) == level.blanks and (not extra or puzzle.needs(extra)):
            break
    solver = solver_by_elimination(Eliminator(puzzle), words)

    def cell(at: int) -> Cell:
        marks = {mark: where for mark, (where, line) in marked.items() if at in line}
        return Cell(() if puzzle.start[at] else letters, "".join(marks), ", ".join(marks.values()))

    rules = [say("planning.square.fill", last=letters[-1]), say("planning.square.lines")]
    rules += [say(f"planning.square.{level.rule}")] if level.rule else []
    problem = say("planning.grid.problem", grid=squares.written_grid(puzzle.start, size))
    written = written_square(puzzle.start, solver.solutions[0], problem, say("planning.square.output"))
    return Planning(
        tuple(rules), (), Board("grid", tuple(map(cell, cells)), size), puzzle.start, written, solver
    )


def _blocks(size: int, words: Words) -> list[squares.NamedLine]:
    """Two cells touch exactly where a block of two by two holds both."""
    corners = (at for at in range(size * (size - 1)) if (at + 1) % size)
    return [(words.phrase("block", at), (at, at + 1, at + size, at + size + 1)) for at in corners]
