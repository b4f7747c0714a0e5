"""What the games of hidden pieces, queens and mines, have in common."""

from collections.abc import Collection

from tutor.games.board import State

CROSS = "x"  # the player's note that a cell holds no piece


def marked(state: State, cells: Collection[int], value: str) -> State:
    return tuple(value if at in cells else old for at, old in enumerate(state))
