"""Two clues that rule an option out between them, whichever columns their things are in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from tutor.questions.puzzles.grids.clues import Clue, Layout


@dataclass(frozen=True)
class ShortCut:
    clues: tuple[int, int]
    denial: Clue  # of two things that the option joins
    joined: Clue | None = None  # what the clues give first, where they make a chain


def short_cut(
    layout: Layout, clues: Sequence[Clue], among: Sequence[int], option: Clue, key: Clue
) -> ShortCut | None:
    """None that joins two things of the key."""
    for one in _short_cuts(layout, clues, among, option) if option.kind in ("same", "both") else ():
        said = [clues[at] for at in one.clues] + ([one.joined] if one.joined else [])
        if not any(link.kind == "same" and set(link.items) <= set(key.items) for link in said):
            return one
    return None


def _short_cuts(
    layout: Layout, clues: Sequence[Clue], among: Sequence[int], option: Clue
) -> Iterator[ShortCut]:
    def are_rivals(one: int, other: int) -> bool:
        return one != other and layout.group_of(one) == layout.group_of(other)

    for first, second in permutations(among, 2):
        if clues[first].kind != "same" or clues[second].kind not in ("same", "differs"):
            continue
        for one, other in permutations(option.items, 2):
            if one not in clues[first].items:
                continue
            [its], ends = set(clues[first].items) - {one}, set(clues[second].items)
            denial = Clue("differs", (one, other))
            if clues[second].kind == "differs":
                if ends == {its, other}:
                    yield ShortCut((first, second), denial)
            elif other in ends and are_rivals(its, min(ends - {other})):
                yield ShortCut((first, second), denial)
            elif its in ends and are_rivals(other, far := min(ends - {its})):
                yield ShortCut((first, second), denial, Clue("same", (one, far)))
