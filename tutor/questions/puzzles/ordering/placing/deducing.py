"""Fills the places as a student would, always by the easiest step, and finds the steps that a fact needs."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from tutor.questions.puzzles.ordering.placing.rules import Room, Rule, State

_MOST_NEW = 2  # items that one step places
_MOST_TRIED = 4  # ways that a clue leaves, for a second clue to choose among
_MOST_TRIED_AT_A_TABLE = 2  # where each way has to be named from someone's seat
_MOST_IN_THE_WAY = 2
_MOST_IN_A_REASON, _MOST_IN_A_SOLUTION = 4, 10  # places that are spelt out
_MOST_BEFORE = 3  # clues before the deciding step: more could only be listed


@dataclass(frozen=True)
class Step:
    clues: tuple[int, ...]  # none where only one place is left
    placed: State
    named: tuple[int, ...] = ()  # the items of those clues that already had a place
    blocking: tuple[int, ...] = ()  # others, whose places the clues would also allow


def steps_from(room: Room, clues: Sequence[Rule], start: State, *, in_pairs: bool = True) -> list[Step]:
    """As far as they go."""
    state, steps = dict(start), []
    while step := next(_available(room, clues, state, in_pairs), None):
        steps.append(step)
        state.update(step.placed)
    return steps


def reached(start: State, steps: Sequence[Step]) -> dict[int, int]:
    return {**start, **{item: place for step in steps for item, place in step.placed.items()}}


def needed_for(items: Collection[int], steps: Sequence[Step]) -> list[Step]:
    wanted, needed = set(items), []
    for step in reversed(steps):
        if wanted & set(step.placed):
            needed.append(step)
            wanted |= {*step.named, *step.blocking}
    return needed[::-1]


def clues_in(steps: Sequence[Step]) -> list[int]:
    return sorted({clue for step in steps for clue in step.clues})


def deciding_at(steps: Sequence[Step]) -> int:
    """The last step that takes a clue."""
    return max(at for at, step in enumerate(steps) if step.clues)


def groundwork(items: Collection[int], steps: Sequence[Step]) -> dict[int, int]:
    """The places, found before the deciding step, that are needed from there on."""
    at = deciding_at(steps)
    needed = {*items, *(item for step in steps[at:] for item in (*step.named, *step.blocking))}
    return {item: place for item, place in reached({}, steps[:at]).items() if item in needed}


def fits_a_reason(room: Room, items: Collection[int], steps: Sequence[Step]) -> bool:
    """Whether there is room to give every place that the deciding step needs, and every place after it."""
    at = deciding_at(steps)
    if len(clues_in(steps[:at])) > _MOST_BEFORE:
        return False
    count = len(groundwork(items, steps)) + len(reached({}, steps[at:]))
    # A place on a plan takes a row and a side, so there is room for fewer, and fewer still after two clues.
    return count + (len(steps[at].clues) if room.columns else 0) <= _MOST_IN_A_REASON


def fits_a_solution(steps: Sequence[Step], left_open: int = 0) -> bool:
    """Whether there is room to say, at each step, who is in the way."""
    in_the_way = [len(step.blocking) for step in steps if step.clues]
    places = sum(in_the_way) + len(reached({}, steps)) + left_open
    if left_open:  # with two cases at the end, the way that a step rules out counts too
        places += sum(len(step.placed) for step in steps if step.clues[1:])
    return max(in_the_way, default=0) <= _MOST_IN_THE_WAY and places <= _MOST_IN_A_SOLUTION


def _available(room: Room, clues: Sequence[Rule], state: State, in_pairs: bool) -> Iterator[Step]:
    """The easiest first."""
    unplaced = [{item for item in clue.items if item not in state} for clue in clues]
    ways = {
        at: len(room.ways([clues[at]], state))
        for at in sorted(range(len(clues)), key=lambda at: len(unplaced[at]))
        if 0 < len(unplaced[at]) <= (1 if clues[at].kind == "one_of" else _MOST_NEW)
    }
    layers = (room.mates(first) for first in room.items[:: room.size])
    last = [
        Step((), {item: room.free(item, state)[0]}, blocking=tuple(mate for mate in layer if mate != item))
        for layer in layers
        if len(unseated := [one for one in layer if one not in state]) == 1
        for item in unseated
    ]
    alone = [_step(room, clues, (at,), state) for at, count in ways.items() if count == 1]
    # "Is a woman" would only seem to seat someone who has one place left anyway.
    left = [step.placed for step in last]
    alone = [one for one in alone if not (clues[one.clues[0]].kind == "one_of" and one.placed in left)]
    alone = [step for step in alone if not _is_idle(room, step)]
    yield from sorted([*alone, *last], key=lambda step: len(step.blocking) - (not step.clues))
    most = _MOST_TRIED if room.columns else _MOST_TRIED_AT_A_TABLE
    for one, other in permutations(ways, 2) if in_pairs else ():
        is_choice = 1 < ways[one] <= most and unplaced[other] <= unplaced[one]
        if is_choice and len(room.ways([clues[one], clues[other]], state)) == 1:
            yield _step(room, clues, (one, other), state)


def _is_idle(room: Room, step: Step) -> bool:
    """It needs everyone else in place, so elimination does the work and the clue only seems to."""
    item, *more = step.placed
    return not more and set(room.mates(item)) <= {item, *step.named, *step.blocking}


def _step(room: Room, clues: Sequence[Rule], used: tuple[int, ...], state: State) -> Step:
    rules = [clues[at] for at in used]
    named = tuple(dict.fromkeys(item for rule in rules for item in rule.items if item in state))
    [placed], known = room.ways(rules, state), dict(state)
    for item in [item for item in reversed(known) if item not in named]:
        fewer = {other: place for other, place in known.items() if other != item}
        # At a table the ways of the first clue are told, so whoever limits them is needed.
        keeps_its_ways = room.columns or len(room.ways(rules[:1], fewer)) == len(room.ways(rules[:1], state))
        is_spare = keeps_its_ways and len(room.ways(rules, fewer)) == 1
        if room.mates(item) not in map(room.mates, placed) or is_spare:
            known = fewer
    return Step(used, placed, named, tuple(item for item in known if item not in named))
