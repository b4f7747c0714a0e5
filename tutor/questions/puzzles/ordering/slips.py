"""The mistakes that lead to a wrong option. A misreading is named only if it makes the option the answer."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor.logic.asp.programs import Ask
from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.facts import Fact, conditional

_FORCING: dict[Ask, Ask] = {"possible": "follows", "not-follows": "impossible"}


@dataclass(frozen=True)
class Slip:
    name: str
    clue: int = 0


class Slips:
    def __init__(self, board: Board, ask: Ask) -> None:
        self._board, self._ask = board, ask
        self._tempting, self._careless = list(_tempting(board)), list(_careless(board))

    def behind(self, option: Fact) -> Slip | None:
        """Some careless reading would settle almost any open option, so for those it proves nothing."""
        board = self._board
        careless = [] if option.kind != "order" and board.is_open(option) else self._careless
        # It would also leave room for almost any option, so it has to force this one.
        forcing = self._ask if option.kind == "order" else _FORCING.get(self._ask, self._ask)
        for slip, misread, ask in (
            *((*one, self._ask) for one in self._tempting),
            *((*one, forcing) for one in careless),
        ):
            is_related = not set(board.clues[slip.clue].who).isdisjoint(option.who)
            if is_related and misread.fits(ask, option):
                return slip
        return None


def _tempting(board: Board) -> Iterator[tuple[Slip, Board]]:
    if sides := [at for at, clue in enumerate(board.clues) if clue.kind == "left"]:
        mirrored = tuple(_swapped(clue) if clue.kind == "left" else clue for clue in board.clues)
        yield Slip("left-right", sides[0]), Board(board.space, mirrored)
    for at, clue in enumerate(board.clues):
        if clue.negated:
            continue
        if clue.kind == "before" and clue.turn != "denied":
            yield Slip("immediately-assumed", at), board.replacing(at, replace(clue, kind="just_before"))
        elif clue.kind == "just_before":
            yield Slip("immediately-overlooked", at), board.replacing(at, replace(clue, kind="before"))
        elif clue.kind in ("next", "gap") and not board.space.ring:
            yield Slip("order-assumed", at), board.replacing(at, clue, Fact("before", clue.who))
        elif clue.kind == "if":
            yield Slip("converse", at), board.replacing(at, clue, conditional(*reversed(clue.parts)))
        if clue.kind == "gap":
            yield Slip("gap-miscounted", at), board.replacing(at, replace(clue, number=clue.number - 1))


def _careless(board: Board) -> Iterator[tuple[Slip, Board]]:
    for at, clue in enumerate(board.clues):
        if clue.negated:
            yield Slip("not-overlooked", at), board.replacing(at, clue.denial)
        elif clue.kind in ("before", "just_before"):
            yield Slip("direction-reversed", at), board.replacing(at, _swapped(clue))


def _swapped(clue: Fact) -> Fact:
    return replace(clue, who=clue.who[::-1])
