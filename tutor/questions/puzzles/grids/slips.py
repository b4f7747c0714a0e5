"""The mistakes that lead to a wrong option: each is a way to read one clue that lets the option be true."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.questions.puzzles.grids.clues import Clue, Kind, Layout
from tutor.questions.puzzles.grids.search import solutions

_WEAKENED: dict[Kind, tuple[str, Kind]] = {
    "just_before": ("distance-overlooked", "before"),
    "two_before": ("distance-overlooked", "before"),
    "either": ("both-allowed", "or"),
    "neither": ("half-clue", "not_both"),
}


def slip_behind(
    layout: Layout, clues: Sequence[Clue], option: Clue, suspects: Sequence[int]
) -> tuple[str, int] | None:
    """With the clue that it is about, which can only be one of those that refute the option."""

    def allows(at: int, *reading: Clue) -> bool:
        return any(solutions(layout, [option, *clues[:at], *reading, *clues[at + 1 :]]))

    found = (
        (name, at) for at in suspects for name, reading in _misreadings(clues[at]) if allows(at, reading)
    )
    return next(found, None)


def _misreadings(clue: Clue) -> Iterator[tuple[str, Clue]]:
    if clue.kind in _WEAKENED:
        name, kind = _WEAKENED[clue.kind]
        yield name, replace(clue, kind=kind)
    if clue.kind in ("before", "just_before", "two_before"):
        yield "direction-reversed", replace(clue, items=clue.items[::-1])
    elif clue.kind == "differs":
        yield "not-overlooked", replace(clue, kind="same")
    elif clue.kind == "if":
        yield "converse", replace(clue, items=clue.items[2:] + clue.items[:2])
