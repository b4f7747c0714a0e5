"""An execution game in plain text, for a language model."""

from collections.abc import Iterable, Sequence

from tutor.base.messages import Messages
from tutor.games.board import State, written_rows
from tutor.games.game import Reference, Step, Written
from tutor.wording.text import listed


def rules_of(game: str, names: Iterable[str], say: Messages) -> tuple[str, ...]:
    return tuple(say(f"execution.{game}.rule.{name}") for name in names)


def numbered(lines: Iterable[str]) -> list[str]:
    return [f"{number}. {line}" for number, line in enumerate(lines, 1)]


def all_of(items: Iterable[object], say: Messages) -> str:
    return listed([*map(str, items)], say("execution.and"))


def grid_problem(legend: Sequence[str], start: State, size: int, steps: Sequence[Step], say: Messages) -> str:
    moves = numbered(step.move for step in steps)
    return "\n".join(
        [*legend, say("execution.grid"), *written_rows(start, size), say("execution.moves"), *moves]
    )


def written_grids(
    legend: Sequence[str], start: State, size: int, steps: Sequence[Step], say: Messages
) -> Written:
    grids = [written_rows(step.state, size) for step in steps]
    reference = Reference(tuple(grids[-1]), tuple(" / ".join(rows) for rows in grids))
    return Written(grid_problem(legend, start, size, steps, say), say("execution.grid_output"), (reference,))


def written_values(game: str, problem: Sequence[str], values: Sequence[str], say: Messages) -> Written:
    """For a game whose state after each step is one word or number."""
    reference = Reference((values[-1],), tuple(values))
    return Written("\n".join(problem), say(f"execution.{game}.output"), (reference,))
