"""The order in which a diagram's regions are filled in from the givens, and the diagrams that result."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from tutor.questions.puzzles.sets.quantities import TOTAL, Counts, Quantity, Statement, Survey

MOST_PEOPLE = 1000  # where the total is to be found

Unknown = int | Quantity  # a region, or a quantity of which a percentage is given


@dataclass(frozen=True)
class Equation:
    """The parts add up to `amount`, or to that percentage of `base`."""

    parts: tuple[Unknown, ...]
    amount: int
    base: Quantity | None = None


@dataclass(frozen=True)
class Move:
    """Find the unknown from the equation; try each value that the equation has room for; or only check it."""

    action: Literal["find", "try", "check"]
    unknown: Unknown
    equation: Equation | None
    known: tuple[Unknown, ...] = ()  # of the equation's parts, when trying


def moves_for(sets: int, givens: Sequence[Statement]) -> Iterator[Move]:
    bases = list(dict.fromkeys(given.base for given in givens if given.base))
    waiting = [Equation(tuple(base.regions(sets)), 100, base) for base in bases]
    for given in givens:
        parts = (given.quantity,) if given.quantity in bases else tuple(given.quantity.regions(sets))
        waiting.append(Equation(parts, given.amount, given.base))
    # Innermost first, since an overlap has the least room.
    unknowns: list[Unknown] = [*bases, *sorted(range(1 << sets), key=lambda region: -region.bit_count())]
    # But first of all those that a given leaves empty.
    unknowns.sort(key=lambda unknown: not any(unknown in one.parts and not one.amount for one in waiting))
    while unknowns or waiting:
        ready = [one for one in waiting if one.base not in unknowns]
        missing = {one: [part for part in one.parts if part in unknowns] for one in ready}
        if settled := [one for one in ready if len(missing[one]) < 2]:
            equation = min(settled, key=lambda one: len(missing[one]))
            waiting.remove(equation)
            move = Move("find" if missing[equation] else "check", (*missing[equation], TOTAL)[0], equation)
        else:
            rooms = (one for one in ready if unknowns[0] in one.parts)
            room = min(rooms, key=lambda one: one.amount, default=None)
            known = tuple(part for part in room.parts if part not in unknowns) if room else ()
            move = Move("try", unknowns[0], room, known)
        if move.action != "check":
            unknowns.remove(move.unknown)
        yield move


def diagrams(survey: Survey, givens: Sequence[Statement]) -> Iterator[Counts]:
    """Every way to meet `givens`, in a fixed order."""
    moves = list(moves_for(survey.sets, givens))

    def fill(done: int, values: Mapping[Unknown, int]) -> Iterator[Counts]:
        if done == len(moves):
            yield tuple(values[region] for region in range(1 << survey.sets))
            return
        move = moves[done]
        room = _room(move.equation, values) if move.equation else MOST_PEOPLE
        if move.action == "check":
            if room == 0:
                yield from fill(done + 1, values)
        elif room >= 0:
            for value in (room,) if move.action == "find" else range(0, room + 1, survey.grain):
                yield from fill(done + 1, {**values, move.unknown: value})

    return fill(0, {})


def _room(equation: Equation, values: Mapping[Unknown, int]) -> int:
    """What the known parts leave; negative if the equation cannot hold."""
    whole, fraction = divmod(equation.amount * (values[equation.base] if equation.base else 100), 100)
    return -1 if fraction else whole - sum(values.get(part, 0) for part in equation.parts)
