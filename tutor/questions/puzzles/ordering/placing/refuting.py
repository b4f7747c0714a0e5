"""Shows that a wrong answer is false without reaching the right one, and finds the misreading behind it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from tutor.questions.puzzles.ordering.placing.deducing import (
    Step,
    fits_a_reason,
    needed_for,
    reached,
    steps_from,
)
from tutor.questions.puzzles.ordering.placing.drawing import Seating
from tutor.questions.puzzles.ordering.placing.rules import Rule
from tutor.questions.puzzles.ordering.slips import Slip


@dataclass(frozen=True)
class Refutation:
    """One clue says otherwise, or else the steps place some items where the claim cannot have them."""

    claim: Rule
    clue: int | None = None
    steps: Sequence[Step] = ()
    items: Collection[int] = ()


def refutation_of(seating: Seating, claim: Rule, secret: Collection[int]) -> Refutation | None:
    """None if each way would place all the `secret` items, or be too long to tell."""
    room, start = seating.room, seating.start
    for at, clue in sorted(enumerate(seating.clues), key=lambda one: len(one[1].items)):
        is_about_it = set(clue.items) & set(claim.items) or clue.kind == "at"
        if clue.kind == "one_of":
            is_about_it = clue.items[0] in claim.items and not clue.number
        # On a plan, a clue about both of the key's neighbours would name the answer.
        if room.columns and len(secret) > 1 and set(secret) == set(clue.items):
            continue
        if is_about_it and not room.ways([claim, clue], {} if room.columns else {claim.items[0]: 0}):
            return Refutation(claim, at)
    known, found = reached(start, seating.steps), []
    for items in _witnesses(seating, claim):
        steps = needed_for(items, seating.steps)
        state = reached(start, steps)
        in_sight = {item for item in room.items if item in state or len(room.free(item, state)) == 1}
        is_discreet = not (secret and set(secret) <= in_sight)
        if set(items) <= set(known) and steps and is_discreet and fits_a_reason(room, items, steps):
            found.append(Refutation(claim, None, steps, items))
    return min(found, key=lambda one: len(one.steps), default=None)


def _witnesses(seating: Seating, claim: Rule) -> Iterator[tuple[int, ...]]:
    """The claim's own items, or one of them with whoever really has the place."""
    hidden = seating.hidden
    yield claim.items
    if claim.kind == "at":
        yield tuple(item for item, place in hidden.items() if place == claim.number)
    for own in claim.items if claim.kind == "same" else ():
        yield tuple(item for item, place in hidden.items() if place == hidden[own])


def slip_behind(seating: Seating, claim: Rule, suspects: Collection[int]) -> Slip | None:
    """A misreading is named only if it can be worked right through, and gives the claim."""
    room, reach = seating.room, len(reached(seating.start, seating.steps))
    for slip, clues in _misreadings(seating, suspects):
        state = reached(seating.start, steps_from(room, clues, seating.start))
        if len(state) >= reach and all(
            set(one.items) <= set(state) and room.holds(one, state) for one in (claim, *clues)
        ):
            return slip
    return None


def _misreadings(seating: Seating, suspects: Collection[int]) -> Iterator[tuple[Slip, list[Rule]]]:
    for at in suspects:
        clue, readings = seating.clues[at], []
        if clue.kind in ("above", "higher"):
            readings.append(("direction-reversed", replace(clue, items=clue.items[::-1])))
        elif clue.kind in ("left", "beside"):
            readings.append(("sides-swapped", replace(clue, items=clue.items[::-1])))
        elif clue.negated:
            readings.append(("not-overlooked", clue.denial))
        for name, reading in readings:
            yield Slip(name, at), [*seating.clues[:at], reading, *seating.clues[at + 1 :]]
