"""What the games on a row of letters or digits have in common."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell, State
from tutor.games.execution.writing import numbered, rules_of, written_values
from tutor.games.game import Execution, Step


def padded(text: Sequence[str], length: int) -> State:
    return (*text, *[EMPTY] * (length - len(text)))


def with_positions(cells: Iterable[Cell], say: Messages) -> tuple[Cell, ...]:
    """For rules that count them."""
    return tuple(
        replace(cell, label=str(number), about=say("games.position", number=number))
        for number, cell in enumerate(cells, 1)
    )


def begun(reasons: Mapping[int, str], cells: Iterable[int], say: Messages) -> str:
    """A hint that works out only these positions."""
    worked = (say("execution.at_position", position=at + 1, reason=reasons[at]) for at in cells)
    return " ".join([*worked, say("execution.go_on")])


def string_game(
    game: str, rules: Iterable[str], start: str, steps: Sequence[Step], cells: Sequence[Cell], say: Messages
) -> Execution:
    """Each step's state is a string, which the player writes out anew."""
    problem = [say(f"execution.{game}.start", text=start), *numbered(step.move for step in steps)]
    return Execution(
        rules_of(game, rules, say),
        (),
        Board("tokens", tuple(cells), is_text=True),
        padded(start, len(cells)),
        written_values(game, problem, ["".join(step.state) for step in steps], say),
        tuple(replace(step, state=padded(step.state, len(cells))) for step in steps),
        rewritten=True,
    )
