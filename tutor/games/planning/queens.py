"""Queens that must not attack each other, with forbidden squares and zones at the higher levels."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, permutations
from random import Random
from string import ascii_uppercase

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell, State, Symbol
from tutor.games.game import Planning, Reference, Written
from tutor.games.planning import squares
from tutor.games.planning.judging import PuzzleSolver
from tutor.games.planning.marks import CROSS, marked
from tutor.games.planning.puzzle import Apart, Puzzle, Quota
from tutor.games.planning.queens_clashes import QueenRefuter
from tutor.games.planning.queens_hints import QUEEN, WALL, QueenFinder, Unit
from tutor.games.planning.words import grid_words


@dataclass(frozen=True)
class Level:
    size: int
    given: int = 0
    walls: int = 0
    zones: bool = False


LEVELS = (Level(5, given=2), Level(5, walls=7), Level(7, given=1, zones=True), Level(7, walls=6, zones=True))


def generate(level_number: int, rng: Random, say: Messages) -> Planning:
    level = LEVELS[level_number]
    size = level.size
    words = grid_words(size, say, {QUEEN: say("planning.queens.a_queen"), CROSS: say("planning.a_cross")})
    while True:
        queens = rng.choice(_arrangements(size))
        zones = _zones(queens, rng) if level.zones else []
        start = _start(level, queens, rng)
        units = list(_units(size, zones, say))
        finder = QueenFinder(size, units, words)
        if not finder.solves(start):
            continue
        puzzle = _puzzle(size, units, start, say)
        if not zones or puzzle.needs(puzzle.constraints[2 * size : 3 * size]):
            break
    refuter = QueenRefuter(finder, start)
    solver = PuzzleSolver(puzzle, [puzzle.only_solution()], words, finder.hint, QUEEN, refuter.refute)

    rules = [say("planning.queens.goal", size=size), say("planning.queens.diagonals")]
    problem = [say("planning.queens.problem", grid=squares.written_grid(start, size))]
    if level.given:
        rules.append(say("planning.queens.given", count=level.given))
    if level.walls:
        rules.append(say("planning.queens.walls"))
        problem.append(say("planning.queens.wall_mark"))
    names = tuple(ascii_uppercase[zone] for zone in zones)
    if zones:
        rules.append(say("planning.queens.zones"))
        problem.append(say("planning.queens.zone_map", grid=squares.written_grid(names, size)))

    def cell(at: int) -> Cell:
        choices = () if start[at] else (QUEEN, CROSS)
        if zones:
            return Cell(choices, names[at], say("planning.queens.in_zone", name=names[at]), zones[at])
        return Cell(choices)

    symbols = {
        QUEEN: Symbol(say("planning.queens.queen"), "queen"),
        CROSS: Symbol(say("planning.cross"), "cross"),
        WALL: Symbol(say("planning.queens.wall"), "wall"),
    }
    board = Board("grid", tuple(map(cell, range(size * size))), size, symbols)
    found = [at for at, value in enumerate(solver.solutions[0]) if value == QUEEN]
    reference = Reference(
        tuple(str(at % size + 1) for at in found),
        tuple(squares.coordinates(at, size) for at in found if not start[at]),
    )
    written = Written("\n".join(problem), say("planning.queens.output"), (reference,))
    return Planning(tuple(rules), (), board, start, written, solver)


@cache
def _arrangements(size: int) -> list[squares.Line]:
    return [
        tuple(row * size + column for row, column in enumerate(columns))
        for columns in permutations(range(size))
        if all(abs(columns[low] - columns[high]) != high - low for low, high in combinations(range(size), 2))
    ]


def _start(level: Level, queens: squares.Line, rng: Random) -> State:
    cells = range(level.size**2)
    start = marked((EMPTY,) * len(cells), rng.sample(queens, level.given), QUEEN)
    return marked(start, rng.sample([at for at in cells if at not in queens], level.walls), WALL)


def _zones(queens: squares.Line, rng: Random) -> list[int]:
    """The zone of each cell. One grows around each queen, and they are numbered in reading order."""
    size = len(queens)
    owners = {at: at for at in queens}

    def grow(at: int) -> None:
        if free := [other for other in squares.neighbours(at, size, corners=False) if other not in owners]:
            owners[rng.choice(free)] = owners[at]

    for at in queens:  # a zone of one cell would give its queen away
        grow(at)
    while len(owners) < size * size:
        grow(rng.choice(list(owners)))
    by_cell = [owners[at] for at in range(size * size)]
    order = list(dict.fromkeys(by_cell))
    return [order.index(owner) for owner in by_cell]


def _units(size: int, zones: list[int], say: Messages) -> Iterator[Unit]:
    yield from (Unit(where, line) for where, line in squares.named_lines(size, say))
    for zone in sorted(set(zones)):
        cells = tuple(at for at, its in enumerate(zones) if its == zone)
        yield Unit(say("planning.queens.in_zone", name=ascii_uppercase[zone]), cells)


def _puzzle(size: int, units: list[Unit], start: State, say: Messages) -> Puzzle:
    def usable(cells: squares.Line) -> squares.Line:
        return tuple(at for at in cells if start[at] != WALL)

    quotas = [
        Quota(say("planning.queens.one", where=unit.where), QUEEN, usable(unit.cells), 1) for unit in units
    ]
    diagonals = Apart(say("planning.queens.diagonals"), QUEEN, tuple(map(usable, squares.diagonals(size))))
    domains = tuple((WALL,) if value == WALL else (QUEEN, CROSS) for value in start)
    return Puzzle(domains, (*quotas, diagonals), start)
