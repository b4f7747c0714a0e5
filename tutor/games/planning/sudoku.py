"""Sudoku, with diagonals and even cells at the higher levels."""

from dataclasses import dataclass, replace
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell
from tutor.games.game import Planning
from tutor.games.planning import squares
from tutor.games.planning.elimination import Eliminator
from tutor.games.planning.elimination_hints import solver_by_elimination
from tutor.games.planning.puzzle import Clue, Group, Puzzle
from tutor.games.planning.tables import table_of_numbers
from tutor.games.planning.words import Words, grid_words
from tutor.games.planning.writing import written_square

BOX_HEIGHT = 2


@dataclass(frozen=True)
class Level:
    size: int
    blanks: int
    diagonals: bool = False
    even_cells: int = 0

    def box(self, cell: int) -> int:
        row, column = divmod(cell, self.size)
        return row // BOX_HEIGHT * BOX_HEIGHT + column // (self.size // BOX_HEIGHT)


LEVELS = (Level(4, 6), Level(6, 14), Level(6, 22, diagonals=True), Level(6, 28, diagonals=True, even_cells=5))


def generate(level_number: int, rng: Random, say: Messages) -> Planning:
    level = LEVELS[level_number]
    size = level.size
    words = grid_words(size, say)
    long = squares.long_diagonals(size, say) if level.diagonals else {}
    diagonals = {mark: squares.each_number_once(*its, say) for mark, its in long.items()}
    puzzle = None
    while puzzle is None:
        puzzle = _draw(level, list(diagonals.values()), rng, words)
    even = [clue.cells[0] for clue in puzzle.constraints if isinstance(clue, Clue)]
    solver = solver_by_elimination(Eliminator(puzzle), words)

    rules = [
        say("planning.grid.fill", size=size),
        say("planning.sudoku.once", height=BOX_HEIGHT, width=size // BOX_HEIGHT),
    ]
    problem = say("planning.grid.problem", grid=squares.written_grid(puzzle.start, size))
    if diagonals:
        rules.append(say("planning.sudoku.diagonals"))
    if even:
        rules.append(say("planning.sudoku.even"))
        problem += "\n" + say("planning.sudoku.even_cells", cells=squares.all_coordinates(even, size))

    def cell(at: int) -> Cell:
        marks = {mark: group.where for mark, group in diagonals.items() if at in group.cells}
        if at in even:
            marks[say("planning.sudoku.even_label")] = say("planning.sudoku.even_about")
        about = ", ".join([_in_box(level, level.box(at), say), *marks.values()])
        return Cell(() if puzzle.start[at] else puzzle.domains[at], "".join(marks), about, level.box(at))

    written = written_square(puzzle.start, solver.solutions[0], problem, say("planning.sudoku.output"))
    board = Board("grid", tuple(map(cell, range(size * size))), size)
    return Planning(tuple(rules), (), board, puzzle.start, written, solver)


def _draw(level: Level, diagonals: list[Group], rng: Random, words: Words) -> Puzzle | None:
    size, say = level.size, words.say
    cells, values = range(size * size), squares.numbers_to(size)
    boxes = [
        squares.each_number_once(
            _in_box(level, box, say), tuple(at for at in cells if level.box(at) == box), say
        )
        for box in range(size)
    ]
    groups = [*squares.latin_groups(size, say), *boxes, *diagonals]
    solution = squares.random_filling(size, groups, rng)
    # A cell has room for one mark, so an even one is never on a diagonal.
    unmarked = [at for at in cells if not any(at in group.cells for group in diagonals)]
    even = sorted(rng.sample([at for at in unmarked if int(solution[at]) % 2 == 0], level.even_cells))
    parities = [
        Clue(
            say("planning.sudoku.even_cell", cell=words.cells[at]),
            table_of_numbers([at], values, lambda number: number % 2 == 0),
        )
        for at in even
    ]
    full = Puzzle((values,) * len(cells), (*groups, *parities), solution)
    order = even + [at for at in rng.sample(cells, len(cells)) if at not in even]
    start = Eliminator(full).emptied(order, level.blanks)
    if start.count(EMPTY) < level.blanks or any(start[at] for at in even):
        return None
    puzzle = replace(full, start=start)
    return puzzle if all(puzzle.needs(rule) for rule in (diagonals, parities) if rule) else None


def _in_box(level: Level, box: int, say: Messages) -> str:
    band, side = divmod(box, BOX_HEIGHT)
    height = "top" if band == 0 else "bottom" if band == level.size // BOX_HEIGHT - 1 else "middle"
    return say(f"planning.sudoku.box.{height}_{'right' if side else 'left'}")
