"""Games in which the player finds the moves."""

from tutor.games.game import Game
from tutor.games.planning import (
    cages,
    code_breaking,
    letter_equations,
    make_the_number,
    minesweeper,
    queens,
    self_reference,
    sudoku,
)

GAMES: tuple[Game, ...] = (
    Game("sudoku", "planning", sudoku.generate),
    Game("cages", "planning", cages.generate),
    Game("queens", "planning", queens.generate),
    Game("minesweeper", "planning", minesweeper.generate),
    Game("code-breaking", "planning", code_breaking.generate),
    Game("letter-equations", "planning", letter_equations.generate),
    Game("make-the-number", "planning", make_the_number.generate),
    Game("self-reference", "planning", self_reference.generate),
)
