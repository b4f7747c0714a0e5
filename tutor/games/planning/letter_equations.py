"""Letters stand for different numbers, which equations and inequalities give away."""

from random import Random

from tutor.base.messages import Messages
from tutor.games.board import Board, Cell
from tutor.games.game import Planning
from tutor.games.planning.elimination import Eliminator
from tutor.games.planning.elimination_hints import solver_by_elimination
from tutor.games.planning.squares import numbers_to
from tutor.games.planning.statements import Relation, Statement, Unknowns, numbered_clues
from tutor.games.planning.words import Words, all_of
from tutor.games.planning.writing import clues_of, written_clues

SUMS = (
    Relation("{0} + {1} = {n}", 2, lambda a, b: a + b),
    Relation("{0} − {1} = {n}", 2, lambda a, b: a - b),
    Relation("{0} + {1} = {2}", 3, lambda a, b, c: a + b == c),
)
PRODUCTS = (
    Relation("{0} × {1} = {n}", 2, lambda a, b: a * b),
    Relation("{0} = 2 × {1}", 2, lambda a, b: a == 2 * b),
    Relation("{0} = 3 × {1}", 2, lambda a, b: a == 3 * b),
    Relation("{0} + {1} = 2 × {2}", 3, lambda a, b, c: a + b == 2 * c),
    Relation("{0} × {1} = {2}", 3, lambda a, b, c: a * b == c),
)
INEQUALITIES = (
    Relation("{0} < {1}", 2, lambda a, b: a < b),
    Relation("{0} + {1} < {2}", 3, lambda a, b, c: a + b < c),
    Relation("{0} > 2 × {1}", 2, lambda a, b: a > 2 * b),
)
LEVELS = (
    Unknowns(3, 3, (SUMS,)),
    Unknowns(4, 4, (SUMS, PRODUCTS)),
    Unknowns(5, 5, (SUMS, PRODUCTS, INEQUALITIES)),
    Unknowns(6, 9, (SUMS, PRODUCTS, INEQUALITIES)),
)


def generate(level_number: int, rng: Random, say: Messages) -> Planning:
    level = LEVELS[level_number]
    letters, clues = level.letters, numbered_clues(level.statements(rng), _equation, say)
    puzzle = level.puzzle(say("planning.letters.different"), clues)
    solver = solver_by_elimination(Eliminator(puzzle), Words(say, "letter", letters))

    rules = [
        say("planning.letters.values", letters=all_of(letters, say), largest=level.largest),
        say("planning.letters.different"),
        say("planning.letters.goal"),
    ]
    if PRODUCTS in level.kinds:
        rules.append(say("planning.letters.products"))
    if INEQUALITIES in level.kinds:
        rules.append(say("planning.letters.inequalities"))
    if level.largest > level.count:
        rules.append(say("planning.letters.unused"))
    written = written_clues(puzzle, say("planning.letters.output"))
    board = Board("tokens", tuple(Cell(numbers_to(level.largest), letter) for letter in letters))
    return Planning(tuple(rules), clues_of(puzzle), board, puzzle.start, written, solver)


def _equation(statement: Statement) -> str:
    return f"{statement.relation.text.format(*statement.letters, n=statement.value)}."
