"""Minesweeper with every number in view, so that it never comes to a guess."""

from dataclasses import dataclass
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell, State, Symbol, with_value
from tutor.games.game import Planning, Reference, Written
from tutor.games.planning import squares
from tutor.games.planning.judging import PuzzleSolver
from tutor.games.planning.marks import CROSS
from tutor.games.planning.minesweeper_hints import MINE, MineFinder
from tutor.games.planning.puzzle import Apart, Constraint, Puzzle, Quota
from tutor.games.planning.words import Words, grid_words


@dataclass(frozen=True)
class Level:
    size: int
    mines: int
    numbers: int  # cells are covered until this many show, or no more can be
    apart: bool = False
    row_totals: int = 0
    column_totals: int = 0
    pairs: bool = False


LEVELS = (
    Level(4, 3, 8),
    Level(5, 5, 9, apart=True),
    Level(6, 8, 12, apart=True, row_totals=2, pairs=True),
    Level(7, 12, 15, apart=True, row_totals=2, column_totals=2, pairs=True),
)


def generate(level_number: int, rng: Random, say: Messages) -> Planning:
    level = LEVELS[level_number]
    size = level.size
    words = grid_words(size, say, {MINE: say("planning.mines.a_mine"), CROSS: say("planning.a_cross")})
    mines = _mines(level, rng, words)
    totals = [
        (say(key, number=at + 1), lines[at])
        for key, lines, count in (
            ("planning.in_row", squares.rows(size), level.row_totals),
            ("planning.in_column", squares.columns(size), level.column_totals),
        )
        for at in sorted(rng.sample([at for at, line in enumerate(lines) if mines.intersection(line)], count))
    ]
    start = _covered(level, mines, totals, rng, words)
    finder = _finder(level, mines, totals, start, words)
    constraints: list[Constraint] = list(finder.quotas)
    if level.apart:
        covered = [at for at, shown in enumerate(start) if not shown]
        constraints.insert(0, Apart(say("planning.mines.apart"), MINE, squares.sides(covered, size)))
    puzzle = Puzzle(tuple((shown,) if shown else (MINE, CROSS) for shown in start), tuple(constraints), start)
    solver = PuzzleSolver(
        puzzle, [puzzle.only_solution()], words, lambda state: finder.hint(state, words), MINE
    )

    rules = [say("planning.mines.goal", count=level.mines), say("planning.mines.numbers")]
    if level.apart:
        rules.append(say("planning.mines.apart"))
    if totals:
        rules.append(
            say("planning.mines.line_totals" if level.column_totals else "planning.mines.row_totals")
        )
    clues = tuple(quota.words for quota in finder.quotas[:-1] if not quota.shown_at)
    symbols = {
        MINE: Symbol(say("planning.mines.mine"), "mine"),
        CROSS: Symbol(say("planning.cross"), "cross"),
    }
    board = Board("grid", tuple(Cell(() if shown else (MINE, CROSS)) for shown in start), size, symbols)
    [solution] = solver.solutions
    reference = Reference(
        tuple(squares.coordinates(at, size) for at, value in enumerate(solution) if value == MINE),
        tuple(" ".join(solution[at] for at in row) for row in squares.rows(size)),
    )
    problem = "\n".join([say("planning.mines.problem", grid=squares.written_grid(start, size)), *clues])
    written = Written(problem, say("planning.mines.output"), (reference,))
    return Planning(tuple(rules), clues, board, start, written, solver)


def _mines(level: Level, rng: Random, words: Words) -> frozenset[int]:
    cells = range(level.size**2)
    while True:
        mines: list[int] = []
        for at in rng.sample(cells, len(cells)):
            if not (
                level.apart and set(mines).intersection(squares.neighbours(at, level.size, corners=False))
            ):
                mines.append(at)
        chosen = frozenset(mines[: level.mines])
        shown = _all_shown(level, chosen)
        if len(chosen) == level.mines and _finder(level, chosen, [], shown, words).solves(shown):
            return chosen


def _all_shown(level: Level, mines: frozenset[int]) -> State:
    around = (squares.neighbours(at, level.size, corners=True) for at in range(level.size**2))
    return tuple(EMPTY if at in mines else str(len(mines.intersection(its))) for at, its in enumerate(around))


def _covered(
    level: Level, mines: frozenset[int], totals: list[squares.NamedLine], rng: Random, words: Words
) -> State:
    cells = range(level.size**2)
    state = _all_shown(level, mines)
    for at in rng.sample(cells, len(cells)):
        if state[at] and sum(map(bool, state)) > level.numbers:
            fewer = with_value(state, at, EMPTY)
            if _finder(level, mines, totals, fewer, words).solves(fewer):
                state = fewer
    return state


def _finder(
    level: Level, mines: frozenset[int], totals: list[squares.NamedLine], start: State, words: Words
) -> MineFinder:
    """Its quotas are the numbers, then the totals of lines, then that of the whole field."""

    def quota(cells: squares.Line, key: str, shown_at: squares.Line = (), **values: str) -> Quota:
        count = len(mines.intersection(cells))
        text = words.say(key if count else "planning.mines.around_none", count=count, **values)
        return Quota(text, MINE, tuple(at for at in cells if not start[at]), count, shown_at)

    quotas = [
        quota(squares.neighbours(at, level.size, corners=True), "planning.mines.around", (at,), cell=name)
        for at, name in enumerate(words.cells)
        if start[at]
    ]
    quotas += [quota(line, "planning.mines.total", where=where) for where, line in totals]
    quotas.append(quota(tuple(range(len(start))), "planning.mines.in_all"))
    return MineFinder(level.size, quotas, level.apart, level.pairs)
