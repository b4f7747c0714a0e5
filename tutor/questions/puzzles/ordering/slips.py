"""The mistakes that lead to a wrong option. A misreading is named only if it makes the option the answer."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor.logic.asp.programs import Ask
from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.facts import Fact, conditional


@dataclass(frozen=True)
class Slip:
    name: str
    clue: int = 0


class Slips:
    """With `one_answer` the question says that one option is right, so finding it possible is enough."""

    def __init__(self, board: Board, ask: Ask, *, one_answer: bool = False) -> None:
        self._board, self._ask, self._one_answer = board, ask, one_answer
        self._tempting = list(_tempting(board))
        self._careless = list(_careless(board))

    def behind(self, option: Fact) -> Slip | None:
        board, ask = self._board, self._ask
        if slip := self._first(self._tempting, option):
            return slip
        if board.is_open(option):
            return Slip("possible-as-certain" if ask == "follows" else "uncertain-as-false")
        wants_a_case = ask in ("possible", "not-follows")
        if wants_a_case and len(board.core(option)) > 1 and option.kind != "order":
            return Slip("clues-not-combined")
        if slip := self._first(self._careless, option):
            return slip
        if wants_a_case or self._one_answer:
            for at in board.core(option):
                if board.replacing(at).fits(ask if wants_a_case else "possible", option):
                    return Slip("clue-forgotten", at)
        return None

    def _first(self, readings: list[tuple[Slip, Board]], option: Fact) -> Slip | None:
        return next((slip for slip, misread in readings if misread.fits(self._ask, option)), None)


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
