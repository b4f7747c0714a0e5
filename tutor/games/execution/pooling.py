"""A window slides over a grid of digits, and each of its stops gives one number of a smaller grid."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from string import digits

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell, State, written_rows
from tutor.games.execution.writing import rules_of
from tutor.games.game import Execution, Exhibit, Reference, Step, Written

COLUMNS = 3  # of the result
SUMMARIES: dict[str, Callable[[list[int]], int]] = {
    "largest": max,
    "smallest": min,
    "range": lambda numbers: max(numbers) - min(numbers),
    "evens": lambda numbers: sum(number % 2 == 0 for number in numbers),
}


@dataclass(frozen=True)
class Pooling:
    rows: int  # of the result, and a step for each
    side: int  # of the window
    stride: int
    summary: str

    def span(self, stops: int) -> int:
        return self.side + (stops - 1) * self.stride

    def window(self, cell: int) -> tuple[int, ...]:
        """The cells of the grid that give this one of the result."""
        top, left = (self.stride * at for at in divmod(cell, COLUMNS))
        sides = range(self.side)
        return tuple((top + row) * self.span(COLUMNS) + left + column for row in sides for column in sides)


_LEVELS = (
    Pooling(1, 2, 1, "largest"),
    Pooling(2, 2, 1, "smallest"),
    Pooling(3, 2, 2, "range"),
    Pooling(4, 3, 1, "evens"),
)


def generate(level: int, rng: Random, say: Messages) -> Execution:
    game = _LEVELS[level]
    width, cells = game.span(COLUMNS), range(game.rows * COLUMNS)
    while True:
        grid = tuple(rng.choices(digits[1:], k=game.span(game.rows) * width))
        seen = [[grid[at] for at in game.window(cell)] for cell in cells]
        result = tuple(str(SUMMARIES[game.summary]([*map(int, its)])) for its in seen)
        if len(set(result)) > 1:
            break
    rows = [cells[start : start + COLUMNS] for start in cells[::COLUMNS]]
    rules = (
        say("execution.pooling.window", side=game.side),
        say("execution.pooling.across", count=game.stride),
        *([say("execution.pooling.down", count=game.stride)] if game.rows > 1 else []),
        *rules_of("pooling", [game.summary], say),
    )
    reference = Reference(
        tuple(written_rows(result, COLUMNS)),
        tuple(" ".join(f"{''.join(seen[cell])}={result[cell]}" for cell in row) for row in rows),
    )
    problem = "\n".join([say("execution.grid"), *written_rows(grid, width)])
    return Execution(
        rules,
        (),
        Board("grid", (Cell(tuple(digits)),) * len(cells), COLUMNS),
        (EMPTY,) * len(cells),
        Written(problem, say("execution.pooling.output", example=_example(game)), (reference,)),
        tuple(_step(game, row, seen, result, say) for row in rows),
        shows_before=False,
        exhibit=Exhibit(say("execution.pooling.grid"), Board("grid", (Cell(),) * len(grid), width), grid),
    )


def _example(game: Pooling) -> str:
    window = "315246789"[: game.side**2]
    return f"{window}={SUMMARIES[game.summary]([*map(int, window)])}"


def _step(game: Pooling, row: range, seen: list[list[str]], result: State, say: Messages) -> Step:
    reasons = {
        cell: say(
            f"execution.pooling.sees.{game.summary}", numbers=", ".join(seen[cell]), result=result[cell]
        )
        for cell in row
    }
    rule = " ".join(
        f"{say(f'execution.pooling.stop.{at}')} {reasons[cell]}" for at, cell in enumerate(row, 1)
    )
    state = tuple(value if cell <= row[-1] else EMPTY for cell, value in enumerate(result))
    window = game.window(row[0])
    move = say(
        "execution.pooling.move", number=row[0] // COLUMNS + 1, top=window[0] // game.span(COLUMNS) + 1
    )
    hint = " ".join([say("execution.pooling.stop.1"), reasons[row[0]], say("execution.go_on")])
    return Step(move, state, rule, reasons, tuple(row), window, hint)
