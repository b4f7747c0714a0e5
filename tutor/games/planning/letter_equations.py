"""Letters stand for different numbers, which equations and inequalities give away."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import permutations
from random import Random
from string import ascii_uppercase

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell
from tutor.games.game import Planning, Reference, Written
from tutor.games.planning.elimination import Eliminator
from tutor.games.planning.elimination_hints import solver_by_elimination
from tutor.games.planning.judging import minimal
from tutor.games.planning.puzzle import Clue, Group, Puzzle, settled
from tutor.games.planning.squares import numbers_to
from tutor.games.planning.tables import Table, table_of_numbers
from tutor.games.planning.words import Words, all_of

ROUNDS = 2  # how deep a deduction may have to go


@dataclass(frozen=True)
class Equation:
    """`value` is the number {n} of the text, or the truth of a text that has none."""

    text: str
    letters: int
    value: Callable[..., int]


SUMS = (
    Equation("{0} + {1} = {n}", 2, lambda a, b: a + b),
    Equation("{0} − {1} = {n}", 2, lambda a, b: a - b),
    Equation("{0} + {1} = {2}", 3, lambda a, b, c: a + b == c),
)
PRODUCTS = (
    Equation("{0} × {1} = {n}", 2, lambda a, b: a * b),
    Equation("{0} = 2 × {1}", 2, lambda a, b: a == 2 * b),
    Equation("{0} = 3 × {1}", 2, lambda a, b: a == 3 * b),
    Equation("{0} + {1} = 2 × {2}", 3, lambda a, b, c: a + b == 2 * c),
    Equation("{0} × {1} = {2}", 3, lambda a, b, c: a * b == c),
)
INEQUALITIES = (
    Equation("{0} < {1}", 2, lambda a, b: a < b),
    Equation("{0} + {1} < {2}", 3, lambda a, b, c: a + b < c),
    Equation("{0} > 2 × {1}", 2, lambda a, b: a > 2 * b),
)


@dataclass(frozen=True)
class Level:
    letters: int
    largest: int
    kinds: tuple[tuple[Equation, ...], ...]  # an instance has a clue of each


LEVELS = (
    Level(3, 3, (SUMS,)),
    Level(4, 4, (SUMS, PRODUCTS)),
    Level(5, 5, (SUMS, PRODUCTS, INEQUALITIES)),
    Level(6, 9, (SUMS, PRODUCTS, INEQUALITIES)),
)


@dataclass(frozen=True)
class Statement:
    kind: int
    text: str
    table: Table


def generate(level_number: int, rng: Random, say: Messages) -> Planning:
    level = LEVELS[level_number]
    letters = ascii_uppercase[: level.letters]
    statements: list[Statement] = []
    while len(statements) < 2 or len({statement.kind for statement in statements}) < len(level.kinds):
        statements = _draw(level, rng, say)
    puzzle = _puzzle(level, statements, say)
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
    if level.largest > level.letters:
        rules.append(say("planning.letters.unused"))
    clues = tuple(clue.words for clue in puzzle.constraints[1:])
    process = tuple("".join(settled(possible)) for possible in puzzle.narrowing(rules=1))
    written = Written(
        "\n".join(clues), say("planning.letters.output"), (Reference(solver.solutions[0], process),)
    )
    board = Board("tokens", tuple(Cell(numbers_to(level.largest), letter) for letter in letters))
    return Planning(tuple(rules), clues, board, puzzle.start, written, solver)


def _puzzle(level: Level, statements: list[Statement], say: Messages) -> Puzzle:
    values = numbers_to(level.largest)
    different = Group(say("planning.letters.different"), "", tuple(range(level.letters)), values)
    clues = [
        Clue(say("planning.clue", number=number, text=f"{statement.text}."), statement.table)
        for number, statement in enumerate(statements, 1)
    ]
    return Puzzle((values,) * level.letters, (different, *clues), (EMPTY,) * level.letters)


def _draw(level: Level, rng: Random, say: Messages) -> list[Statement]:
    """Statements that settle every letter by small deductions, with none to spare; none if that fails."""
    numbers = rng.sample(range(1, level.largest + 1), level.letters)

    def enough(statements: list[Statement]) -> bool:
        puzzle = _puzzle(level, statements, say)
        return all(Eliminator(puzzle).reach(puzzle.start, ROUNDS))

    drawn = (_statement(level, at % len(level.kinds), numbers, rng) for at in range(level.letters + 3))
    on_other_letters = {frozenset(statement.table.cells): statement for statement in drawn if statement}
    statements = sorted(on_other_letters.values(), key=lambda statement: statement.kind)
    if not enough(statements):
        return []
    needed = minimal(statements, enough)  # the plainer kinds are dropped first
    return rng.sample(needed, len(needed))


def _statement(level: Level, kind: int, numbers: list[int], rng: Random) -> Statement | None:
    equation = rng.choice(level.kinds[kind])
    fitting = [
        cells
        for cells in permutations(range(level.letters), equation.letters)
        if equation.value(*(numbers[cell] for cell in cells)) > 0
    ]
    if not fitting:
        return None
    cells = rng.choice(fitting)
    value = equation.value(*(numbers[cell] for cell in cells))
    text = equation.text.format(*(ascii_uppercase[cell] for cell in cells), n=value)
    table = table_of_numbers(cells, numbers_to(level.largest), lambda *row: equation.value(*row) == value)
    return Statement(kind, text, table)
