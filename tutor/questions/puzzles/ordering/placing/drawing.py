"""Draws clues that place every wanted item by plain steps."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from random import Random

from tutor.questions.puzzles.ordering.placing.deducing import Step, clues_in, reached, steps_from
from tutor.questions.puzzles.ordering.placing.rules import Room, Rule, State
from tutor.questions.source import Redraw

_MOST_DRAWS = 600
_MOST_WAITING = 4  # clues that have given nothing yet


@dataclass(frozen=True)
class Seating:
    room: Room
    hidden: State
    start: State  # at a table, the one person who may be seated anywhere
    clues: list[Rule]
    steps: list[Step]


def drawn_seating(
    room: Room,
    hidden: State,
    start: State,
    rule: Callable[[], Rule],
    rng: Random,
    *,
    most_clues: int,
    in_pairs: bool,
    left_open: Collection[int] = (),
) -> Seating:
    """`rule` draws something that could be said, true or not. No clue names an item that is `left_open`."""
    state, used, waiting = dict(start), list[Rule](), list[Rule]()
    wanted = len(room.items) - len(left_open)
    by_elimination = len(room.items) // room.size - bool(left_open)
    for _ in range(_MOST_DRAWS):
        clue = rule()
        if set(clue.items) & set(left_open) or set(clue.items) <= set(state) or not room.holds(clue, hidden):
            continue
        if clue.kind == "at" and state and in_pairs:  # a harder puzzle gives away only its first place
            continue
        waiting = [*waiting[1 - _MOST_WAITING :], clue]
        steps = steps_from(room, waiting, state, in_pairs=in_pairs)
        after, taken = reached(state, steps), [waiting[at] for at in clues_in(steps)]
        # What is left must not need more clues than there is room for, at one clue to an item.
        if taken and len(used) + len(taken) + max(0, wanted - len(after) - by_elimination) > most_clues:
            waiting.pop()
            continue
        state, used = after, [*used, *taken]
        waiting = [one for one in waiting if not set(one.items) <= set(state)]
        if len(state) == wanted:
            break
    else:
        raise Redraw
    clues = rng.sample(used, len(used))
    # All together, the clues may have a shorter way through them.
    clues = [clues[at] for at in clues_in(steps_from(room, clues, start, in_pairs=in_pairs))]
    steps = steps_from(room, clues, start, in_pairs=in_pairs)
    if reached(start, steps) != state:
        raise Redraw
    return Seating(room, hidden, start, clues, steps)
