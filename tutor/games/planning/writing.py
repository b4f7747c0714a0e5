"""A planning game in plain text, for a language model."""

from math import isqrt

from tutor.games.board import State, written_rows
from tutor.games.game import Reference, Written
from tutor.games.planning.puzzle import Puzzle, settled
from tutor.games.planning.squares import coordinates


def written_square(start: State, solution: State, problem: str, output: str) -> Written:
    """The process fills in the blanks in reading order."""
    size = isqrt(len(start))
    process = tuple(f"{coordinates(at, size)}={solution[at]}" for at, given in enumerate(start) if not given)
    return Written(problem, output, (Reference(tuple(written_rows(solution, size)), process),))


def clues_of(puzzle: Puzzle) -> tuple[str, ...]:
    """Of a puzzle whose first constraint is its one rule."""
    return tuple(clue.words for clue in puzzle.constraints[1:])


def written_clues(puzzle: Puzzle, output: str) -> Written:
    """The process is what is settled after each clue."""
    process = tuple("".join(settled(possible)) for possible in puzzle.narrowing(rules=1))
    return Written("\n".join(clues_of(puzzle)), output, (Reference(puzzle.only_solution(), process),))
