"""Games in which the player finds the moves."""

from tutor.games.game import Game
from tutor.games.planning import (
    arrangements,
    cages,
    code_breaking,
    duel,
    letter_equations,
    letter_squares,
    make_the_number,
    minesweeper,
    number_selection,
    queens,
    self_reference,
    sudoku,
)

GAMES: tuple[Game, ...] = (
    Game("sudoku", "planning", "elimination", sudoku.generate),
    Game("cages", "planning", "elimination", cages.generate),
    Game("queens", "planning", "elimination", queens.generate),
    Game("minesweeper", "planning", "elimination", minesweeper.generate),
    Game("code-breaking", "planning", "clues", code_breaking.generate),
    Game("letter-equations", "planning", "clues", letter_equations.generate),
    Game("make-the-number", "planning", "clues", make_the_number.generate),
    Game("self-reference", "planning", "clues", self_reference.generate),
    Game("letter-squares", "planning", "elimination", letter_squares.generate),
    Game("number-selection", "planning", "elimination", number_selection.generate),
    Game("arrangements", "planning", "clues", arrangements.generate),
    Game("duel", "planning", "clues", duel.generate),
)
