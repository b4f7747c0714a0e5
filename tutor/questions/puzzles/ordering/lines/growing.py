"""Draws clues each of which has one place for a newcomer in the line that the earlier ones make."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, permutations
from random import Random

from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.drawing import turned
from tutor.questions.puzzles.ordering.facts import Fact, Kind, Space
from tutor.questions.source import Redraw

# A repeated kind is drawn more often.
_KINDS: dict[int, tuple[Kind, ...]] = {
    1: ("just_before", "just_before", "before", "between", "at"),
    2: ("just_before", "just_before", "before", "before", "between", "inside", "at"),
    3: ("just_before", "before", "before", "between", "inside", "inside"),
}


@dataclass(frozen=True)
class Growth:
    clue: int
    line: tuple[int, ...]  # after it
    helper: int | None = None  # an earlier clue, without which the newcomer would have a second place


@dataclass(frozen=True)
class Grown:
    board: Board
    steps: Sequence[Growth]

    @property
    def order(self) -> tuple[int, ...]:
        return self.steps[-1].line


def grown(space: Space, level: int, rng: Random) -> Grown:
    """Above level 1 the clues are not told in the order in which they are used."""
    order = tuple(rng.sample(range(space.size), space.size))
    clues: list[Fact] = []
    steps: list[Growth] = []
    line: tuple[int, ...] = (rng.choice(order),)
    while len(line) < space.size:
        clue, step = _next_step(space, order, line, clues, rng.sample(_KINDS[level], len(_KINDS[level])), rng)
        clues.append(turned(clue, rng))
        steps.append(step)
        line = step.line
    told = rng.sample(range(len(clues)), len(clues)) if level > 1 else list(range(len(clues)))
    renumbered = [
        replace(
            step, clue=told.index(step.clue), helper=None if step.helper is None else told.index(step.helper)
        )
        for step in steps
    ]
    return Grown(Board(space, tuple(clues[at] for at in told)), renumbered)


def _next_step(
    space: Space,
    order: Sequence[int],
    line: tuple[int, ...],
    clues: Sequence[Fact],
    kinds: Sequence[Kind],
    rng: Random,
) -> tuple[Fact, Growth]:
    others = [one for one in order if one not in line]
    for kind in kinds:
        said = [(new, fact) for new in others for fact in _true_of(new, kind, line, order)]
        for new, fact in rng.sample(said, len(said)):
            lines = [
                space.in_order((*line[:at], new, *line[at:])) & space.where(fact)
                for at in range(len(line) + 1)
            ]
            for helper in (None, *range(len(clues))):
                known = space.everything if helper is None else space.where(clues[helper])
                if sum(bool(one & known) for one in lines) == 1 and _adds_to(space, clues, fact):
                    return fact, Growth(
                        len(clues), tuple(one for one in order if one in (*line, new)), helper
                    )
    raise Redraw


def _true_of(new: int, kind: Kind, line: Sequence[int], order: Sequence[int]) -> Iterator[Fact]:
    place = order.index(new)
    if kind == "at" and place in (0, len(order) - 1) and len(line) > 1:
        yield Fact("at", (new,), place, turn="reversed" if place else "straight")
    for one, other in (pair for old in line for pair in permutations((new, old))):
        distance = order.index(other) - order.index(one)
        if (kind == "before" and distance > 0) or (kind == "just_before" and distance == 1):
            yield Fact(kind, (one, other))
    for one, other in pairwise(line):
        room = range(order.index(one) + 1, order.index(other))
        # "Between" is said only of neighbours, so it is true however strictly it is read.
        if place in room and (kind == "inside" or (kind == "between" and len(room) == 1)):
            yield Fact(kind, (new, one, other) if kind == "inside" else (new, *sorted((one, other))))


def _adds_to(space: Space, clues: Sequence[Fact], fact: Fact) -> bool:
    """Without making an earlier clue idle."""
    board = Board(space, (*clues, fact))
    return all(board.replacing(at).cases != board.cases for at in range(len(clues)))
