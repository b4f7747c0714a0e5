"""The mistakes that lead to a wrong option: each is a way to read one clue that leads to the option."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.questions.puzzles.grids.clues import Clue, Kind, Layout, denies_outright, is_true
from tutor.questions.puzzles.grids.search import solutions

_WEAKENED: dict[Kind, tuple[str, Kind]] = {
    "just_before": ("distance-overlooked", "before"),
    "two_before": ("distance-overlooked", "before"),
    "either": ("both-allowed", "or"),
    "neither": ("half-clue", "not_both"),
}
_SAYING_LESS = {name for name, _ in _WEAKENED.values()}


def slip_behind(
    layout: Layout, clues: Sequence[Clue], option: Clue, suspects: Sequence[int]
) -> tuple[str, int] | None:
    """With the clue that it is about, which can only be one of those that refute the option."""

    def leads_to_it(at: int, name: str, reading: Clue) -> bool:
        """A clue that is taken to say less leaves room for the option; one taken otherwise must force it."""
        if name in _SAYING_LESS and len(suspects) > 1:
            return False  # any of the clues might as well have been left unused
        if name == "half-clue" and not denies_outright(clues[at], option):
            return False
        misread = [*clues[:at], reading, *clues[at + 1 :]]
        if not any(solutions(layout, [option, *misread])):
            return False
        cases = ([one[item] for item in option.items] for one in solutions(layout, misread))
        return name in _SAYING_LESS or all(is_true(option.kind, layout.size, case) for case in cases)

    readings = ((name, at, reading) for at in suspects for name, reading in _misreadings(clues[at]))
    return next(((name, at) for name, at, reading in readings if leads_to_it(at, name, reading)), None)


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
