"""A Latin square cut into cages, each with the result of an operation on its numbers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import prod
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell, State, with_value, written_rows
from tutor.games.game import Planning, Reference, Written
from tutor.games.planning import squares
from tutor.games.planning.elimination import Eliminator
from tutor.games.planning.elimination_hints import solver_by_elimination
from tutor.games.planning.puzzle import Clue, Puzzle
from tutor.games.planning.tables import table_of_numbers
from tutor.games.planning.words import Words, grid_words


@dataclass(frozen=True)
class Operation:
    name: str
    sign: str
    result: Callable[[Sequence[int]], float]
    of_two: bool = False


SUM = Operation("sum", "+", sum)
DIFFERENCE = Operation("difference", "−", lambda numbers: max(numbers) - min(numbers), of_two=True)
PRODUCT = Operation("product", "×", prod)
QUOTIENT = Operation("quotient", "÷", lambda numbers: max(numbers) / min(numbers), of_two=True)


@dataclass(frozen=True)
class Level:
    size: int
    operations: tuple[Operation, ...]
    most_given: int


LEVELS = (
    Level(3, (SUM,), 2),
    Level(4, (SUM, DIFFERENCE), 3),
    Level(5, (SUM, DIFFERENCE, PRODUCT), 4),
    Level(6, (SUM, DIFFERENCE, PRODUCT, QUOTIENT), 7),
)
CAGE_SIZES = (2, 2, 3)


@dataclass(frozen=True)
class Cage:
    cells: squares.Line
    operation: Operation
    result: int

    @property
    def label(self) -> str:
        return f"{self.result}{self.operation.sign}"

    def clue(self, size: int, words: Words) -> Clue:
        text = words.say(
            f"planning.cages.{self.operation.name}_clue",
            cell=words.cells[self.cells[0]],
            result=self.result,
        )
        values = squares.numbers_to(size)
        return Clue(
            text, table_of_numbers(self.cells, values, lambda *row: self.operation.result(row) == self.result)
        )


def generate(level_number: int, rng: Random, say: Messages) -> Planning:
    level = LEVELS[level_number]
    size = level.size
    words = grid_words(size, say)
    drawn = None
    while drawn is None:
        drawn = _draw(level, rng, words)
    puzzle, cages = drawn
    solver = solver_by_elimination(Eliminator(puzzle), words)

    cells = [Cell(() if given else squares.numbers_to(size)) for given in puzzle.start]
    for region, cage in enumerate(cages, 1):
        about = say(
            f"planning.cages.{cage.operation.name}_about",
            result=cage.result,
            cells=words.series([words.cells[at] for at in cage.cells]),
        )
        for at in cage.cells:
            label = cage.label if at == cage.cells[0] else ""
            cells[at] = replace(cells[at], label=label, about=about, region=region)
    # A given number that no cage holds is a region of its own.
    cells = [replace(cell, region=cell.region or len(cages) + 1 + at) for at, cell in enumerate(cells)]

    rules = (
        say("planning.grid.fill", size=size),
        say("planning.cages.once"),
        say("planning.cages.cages"),
        *(say(f"planning.cages.{operation.name}") for operation in level.operations),
    )
    listing = "\n".join(f"{cage.label}: {squares.all_coordinates(cage.cells, size)}" for cage in cages)
    problem = "\n".join(
        [
            say("planning.grid.problem", grid=squares.written_grid(puzzle.start, size)),
            say("planning.cages.problem", cages=listing),
        ]
    )
    [solution] = solver.solutions
    process = tuple(" ".join(solution[at] for at in cage.cells) for cage in cages)
    reference = Reference(tuple(written_rows(solution, size)), process)
    written = Written(problem, say("planning.cages.output"), (reference,))
    return Planning(rules, (), Board("grid", tuple(cells), size), puzzle.start, written, solver)


def _draw(level: Level, rng: Random, words: Words) -> tuple[Puzzle, list[Cage]] | None:
    size = level.size
    groups = squares.latin_groups(size, words.say)
    solution = squares.random_filling(size, groups, rng)
    cages = _cages(level, solution, rng)
    if len({cage.operation for cage in cages}) < len(level.operations):
        return None
    caged = {at for cage in cages for at in cage.cells}
    start = tuple(EMPTY if at in caged else value for at, value in enumerate(solution))
    domains = (squares.numbers_to(size),) * len(solution)
    puzzle = Puzzle(domains, (*groups, *(cage.clue(size, words) for cage in cages)), start)
    eliminator = Eliminator(puzzle)
    reached = start
    while not all(reached := eliminator.reach(reached, rounds=1)):
        at = rng.choice([at for at, value in enumerate(reached) if not value])
        start, reached = with_value(start, at, solution[at]), with_value(reached, at, solution[at])
    return (replace(puzzle, start=start), cages) if sum(map(bool, start)) <= level.most_given else None


def _cages(level: Level, solution: State, rng: Random) -> list[Cage]:
    free = rng.sample(range(len(solution)), len(solution))
    cages = []
    while free:
        cells = [free.pop()]
        for _ in range(rng.choice(CAGE_SIZES) - 1):
            around = [at for cell in cells for at in squares.neighbours(cell, level.size, corners=False)]
            if beside := [at for at in around if at in free]:
                cells.append(rng.choice(beside))
                free.remove(cells[-1])
        if len(cells) > 1:
            numbers = [int(solution[at]) for at in cells]
            fitting = [
                operation
                for operation in level.operations
                if (len(cells) == 2 or not operation.of_two) and operation.result(numbers) % 1 == 0
            ]
            operation = rng.choice(fitting)
            cages.append(Cage(tuple(sorted(cells)), operation, int(operation.result(numbers))))
    return sorted(cages, key=lambda cage: cage.cells)
