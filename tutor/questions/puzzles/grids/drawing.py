"""Draws a solution, and clues that lead to it without guessing and with none to spare."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from tutor.questions.puzzles.grids.clues import Clue, Kind, Layout, is_true
from tutor.questions.puzzles.grids.search import is_solved, narrowed, solutions
from tutor.questions.source import Redraw

_MOST_DRAWS = 150
_DIRECTED = ("before", "just_before", "two_before")


def draw_solution(layout: Layout, rng: Random) -> list[int]:
    columns = range(layout.size)
    return [*columns, *(column for _ in range(layout.groups) for column in rng.sample(columns, layout.size))]


def draw_clues(
    layout: Layout, solution: Sequence[int], kinds: Sequence[Kind], rng: Random, chain: int = 0
) -> list[Clue]:
    """Up to `chain` of them are drawn as a chain: few large grids have a short way to a key by chance."""
    clues = _chain(layout, solution, kinds, rng, chain)
    open_to = narrowed(layout, clues) or layout.blank()
    for _ in range(_MOST_DRAWS):
        clue = _true_clue(layout, solution, rng.choice(kinds), rng)
        if clue and any(open_to[item].bit_count() > 1 for item in clue.items):
            clues.append(clue)
            open_to = narrowed(layout, clues, open_to) or open_to
            if is_solved(open_to):
                return _without_spares(layout, clues, rng)
    raise Redraw


def _chain(
    layout: Layout, solution: Sequence[int], kinds: Sequence[Kind], rng: Random, length: int
) -> list[Clue]:
    """Each clue places one more item, and hangs on one that an earlier clue placed."""
    clues: list[Clue] = []
    open_to, placed = layout.blank(), set[int]()
    for _ in range(_MOST_DRAWS):
        if len(clues) == length:
            break
        clue = _true_clue(layout, solution, rng.choice(kinds), rng)
        if not clue or (placed and placed.isdisjoint(clue.items)):
            continue
        after = narrowed(layout, [clue], open_to) or open_to
        if new := {one for one in clue.items if after[one].bit_count() == 1 < open_to[one].bit_count()}:
            clues.append(clue)
            open_to, placed = after, placed | new
    return clues


def _without_spares(layout: Layout, clues: list[Clue], rng: Random) -> list[Clue]:
    for at in reversed(range(len(clues))):
        if is_solved(narrowed(layout, fewer := clues[:at] + clues[at + 1 :])):
            clues = fewer
    # A clue that only saves a guess is still spare.
    for at in range(len(clues)):
        if len(list(islice(solutions(layout, clues[:at] + clues[at + 1 :]), 2))) == 1:
            raise Redraw
    return rng.sample(clues, len(clues))


def _true_clue(layout: Layout, solution: Sequence[int], kind: Kind, rng: Random) -> Clue | None:
    for _ in range(_MOST_DRAWS):
        items = _items(layout, kind, rng)
        if items and is_true(kind, layout.size, [solution[item] for item in items]):
            return Clue(kind, items, kind in _DIRECTED and rng.random() < 0.5)
    return None


def _items(layout: Layout, kind: Kind, rng: Random) -> tuple[int, ...] | None:
    """Items of which a clue of this kind reads naturally, and says more than the rules of the grid."""
    if kind in (*_DIRECTED, "next", "end"):
        return tuple(rng.sample(layout.unknown, 1 if kind == "end" else 2))
    if kind == "if":
        (who, other), (one, another) = rng.sample(layout.people, 2), rng.sample(layout.things, 2)
        return who, one, other, another
    items = rng.sample(range(layout.unknown.stop), 2 if kind in ("same", "differs") else 3)
    first, *rest = map(layout.group_of, items)
    if first in rest or (kind in ("either", "distinct") and rest[0] == rest[1]):
        return None
    if kind in ("same", "differs", "distinct"):
        return tuple(sorted(items))
    names_one_person = sum(item in layout.people for item in items[1:]) == 1
    return None if names_one_person else (items[0], *sorted(items[1:]))
