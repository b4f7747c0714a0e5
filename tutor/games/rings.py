"""Boards of letters or numbers on which the player circles some."""

from collections.abc import Collection

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, State, Symbol

RING = "O"


def ring_symbols(say: Messages) -> dict[str, Symbol]:
    return {RING: Symbol(say("games.ring"), "ring"), EMPTY: Symbol(say("games.no_ring"))}


def circled(cells: Collection[int], size: int) -> State:
    return tuple(RING if cell in cells else EMPTY for cell in range(size))
