"""One of each number is circled in a grid, so that the rows and columns come to their totals."""

from dataclasses import dataclass, replace
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell, State, Symbol, written_rows
from tutor.games.game import Planning, Reference, Written
from tutor.games.planning import squares
from tutor.games.planning.judging import PuzzleSolver
from tutor.games.planning.marks import CROSS
from tutor.games.planning.puzzle import Apart, Clue, Constraint, Puzzle, Quota
from tutor.games.planning.selection_hints import Selector, Total
from tutor.games.planning.tables import Table, every_row
from tutor.games.planning.words import grid_words
from tutor.games.rings import RING, ring_symbols

NO_TOTAL = "–"


@dataclass(frozen=True)
class Level:
    size: int
    largest: int
    totals: int
    limits: int = 0  # of those totals, the ones that say only "at most"
    apart: bool = False

    @property
    def width(self) -> int:
        """Of the board, whose last row and column hold the totals."""
        return self.size + 1

    @property
    def cells(self) -> list[int]:
        return [row * self.width + column for row in range(self.size) for column in range(self.size)]


LEVELS = (Level(3, 4, 6), Level(4, 5, 5), Level(4, 6, 6, limits=3), Level(5, 7, 6, limits=3, apart=True))


def generate(level_number: int, rng: Random, say: Messages) -> Planning:
    level = LEVELS[level_number]
    width = level.width
    while not (selector := _draw(level, rng, say)):
        pass
    numbers, start = selector.numbers, _start(level, selector.totals)
    puzzle = Puzzle(tuple((given,) if given else (RING, CROSS) for given in start), _rules(selector), start)
    solver = PuzzleSolver(puzzle, [puzzle.only_solution()], selector.words, selector.hint, RING)

    rules = [say("planning.select.goal", largest=level.largest), say("planning.select.exact")]
    rules += [say("planning.select.some")] * (level.totals < 2 * level.size)
    rules += [say("planning.select.limits")] * bool(level.limits)
    rules += [say("planning.select.apart")] * level.apart
    symbols = ring_symbols(say) | {
        CROSS: Symbol(say("planning.cross"), "strike"),
        NO_TOTAL: Symbol(say("planning.select.no_total")),
        **{start[total.shown_at]: Symbol(total.phrase("name", say)) for total in selector.totals},
    }
    cells = tuple(
        Cell((RING, CROSS), region=1, ground=Symbol(str(numbers[at]))) if at in numbers else Cell()
        for at in range(len(start))
    )
    [solution] = solver.solutions
    chosen = sorted((at for at in numbers if solution[at] == RING), key=numbers.__getitem__)
    kept = tuple(str(number) if at in chosen else CROSS for at, number in numbers.items())
    reference = Reference(
        tuple(squares.coordinates(at, width) for at in chosen), tuple(written_rows(kept, level.size))
    )
    grid = squares.written_grid(tuple(map(str, numbers.values())), level.size)
    problem = [
        say("planning.select.problem", grid=grid),
        *(one.phrase("total", say) for one in selector.totals),
    ]
    written = Written("\n".join(problem), say("planning.select.output"), (reference,))
    return Planning(tuple(rules), (), Board("grid", cells, width, symbols), start, written, solver)


def _draw(level: Level, rng: Random, say: Messages) -> Selector | None:
    """None if deductions do not find every circle, or would do so without the level's own rule."""
    values = range(1, level.largest + 1)
    chosen = rng.sample(level.cells, level.largest)
    while level.apart and squares.sides(chosen, level.width):
        chosen = rng.sample(level.cells, level.largest)
    others = [at for at in level.cells if at not in chosen]
    decoys = [values[at % len(values)] for at in range(len(others))]  # so that no number stands alone
    laid = dict(zip(chosen + others, [*values, *rng.sample(decoys, len(decoys))], strict=True))
    totals = [
        Total(where, line[:-1], sum(laid[at] for at in line if at in chosen), line[-1])
        for where, line in squares.named_lines(level.width, say)
        if line[0] in laid
    ]
    totals = rng.sample(totals, level.totals)
    limits = [
        replace(one, value=one.value + rng.randint(1, 2), is_exact=False) for one in totals[: level.limits]
    ]
    exact = totals[level.limits :]
    names = {RING: say("planning.select.a_ring"), CROSS: say("planning.a_cross")}
    selector = Selector(
        level.width,
        dict(sorted(laid.items())),
        sorted(exact + limits, key=lambda one: one.shown_at),
        level.apart,
        grid_words(level.width, say, names),
    )
    start = _start(level, selector.totals)
    simpler = [replace(selector, totals=exact)] * bool(limits) + [
        replace(selector, apart=False)
    ] * level.apart
    return selector if selector.solves(start) and not any(one.solves(start) for one in simpler) else None


def _start(level: Level, totals: list[Total]) -> State:
    laid = dict.fromkeys(level.cells, EMPTY)
    laid |= {one.shown_at: f"{'=' if one.is_exact else '≤'}{one.value}" for one in totals}
    return tuple(laid.get(at, NO_TOTAL) for at in range(level.width**2))


def _rules(selector: Selector) -> tuple[Constraint, ...]:
    say, numbers = selector.words.say, selector.numbers

    def clue(total: Total) -> Clue:
        space, its = every_row((RING, CROSS), len(total.cells)), [numbers[at] for at in total.cells]
        allowed = space.where(
            lambda row: total.allows(sum(n for n, one in zip(its, row, strict=True) if one == RING))
        )
        return Clue(
            total.phrase("total", say), Table(total.cells, space, allowed), shown_at=(total.shown_at,)
        )

    once = (
        Quota(say("planning.select.one", number=n), RING, cells, 1) for n, cells in selector.places.items()
    )
    apart = Apart(say("planning.select.apart"), RING, squares.sides(numbers, selector.width))
    return (*once, *[apart] * selector.apart, *map(clue, selector.totals))
