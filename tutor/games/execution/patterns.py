"""Figures of equal letters hide in a grid, each exactly once."""

from functools import cache
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell, State, Symbol
from tutor.games.execution.squares import places
from tutor.games.execution.writing import grid_problem, rules_of
from tutor.games.game import Execution, Reference, Step, Written
from tutor.games.rings import RING, circled, ring_symbols

# Each way in which a figure may lie, as rows and columns from the corner of the box around it.
FIGURES = {
    "square": (((0, 0), (0, 1), (1, 0), (1, 1)),),
    "line": (((0, 0), (0, 1), (0, 2)), ((0, 0), (1, 0), (2, 0))),
    "diagonal": (((0, 0), (1, 1), (2, 2)), ((0, 2), (1, 1), (2, 0))),
    "corners": (((0, 0), (0, 2), (2, 0), (2, 2)),),
}
_LEVELS = ((4, "ABC"), (5, "ABCD"), (5, "ABCD"), (6, "ABCDE"))  # each has one figure more


@cache
def placements(figure: str, size: int) -> list[tuple[int, ...]]:
    return [
        tuple((top + row) * size + left + column for row, column in way)
        for way in FIGURES[figure]
        for top in range(size - max(row for row, _ in way))
        for left in range(size - max(column for _, column in way))
    ]


def found(figure: str, grid: State, size: int) -> list[tuple[int, ...]]:
    return [cells for cells in placements(figure, size) if len({grid[cell] for cell in cells}) == 1]


def generate(level: int, rng: Random, say: Messages) -> Execution:
    size, letters = _LEVELS[level]
    figures = list(FIGURES)[: level + 1]
    while True:
        laid: dict[int, str] = {}
        for figure in figures:
            laid |= dict.fromkeys(rng.choice(placements(figure, size)), rng.choice(letters))
        grid = tuple(laid.get(cell) or rng.choice(letters) for cell in range(size**2))
        if all(len(found(figure, grid, size)) == 1 for figure in figures):
            break
    hidden = {figure: found(figure, grid, size)[0] for figure in rng.sample(figures, len(figures))}
    steps = tuple(_step(figure, cells, grid, size, say) for figure, cells in hidden.items())
    reference = Reference(
        tuple(grid[cells[0]] for cells in hidden.values()),
        tuple(" ".join(f"({at // size + 1},{at % size + 1})" for at in cells) for cells in hidden.values()),
    )
    return Execution(
        rules_of("patterns", ("once", *figures), say),
        (),
        Board("grid", tuple(Cell((RING,), ground=Symbol(one)) for one in grid), size, ring_symbols(say)),
        (EMPTY,) * len(grid),
        Written(grid_problem([], grid, size, steps, say), say("execution.patterns.output"), (reference,)),
        steps,
        rewritten=True,
        shows_before=False,
    )


def _step(figure: str, cells: tuple[int, ...], grid: State, size: int, say: Messages) -> Step:
    reasons = dict.fromkeys(range(len(grid)), say("execution.patterns.outside"))
    reasons |= dict.fromkeys(cells, say("execution.patterns.inside"))
    rule = say("execution.patterns.found", letter=grid[cells[0]], places=places(cells, size, say))
    hint = say("execution.patterns.hint", letter=grid[cells[0]], place=places(cells[:1], size, say))
    return Step(say(f"execution.patterns.move.{figure}"), circled(cells, len(grid)), rule, reasons, hint=hint)
