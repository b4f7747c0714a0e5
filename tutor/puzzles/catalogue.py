"""The forms of each puzzle topic. A topic's code is loaded when it is first asked for."""

from functools import cache
from importlib import import_module

from tutor.puzzles.form import Form, PuzzleFamily

# Each module has its `FORMS`.
_MODULES = {
    "ordering": "tutor.puzzles.clues.ordering.forms",
    "grids": "tutor.puzzles.clues.grids.forms",
    "sets": "tutor.puzzles.clues.sets.forms",
    "counting": "tutor.puzzles.values.counting",
    "arithmetic": "tutor.puzzles.values.arithmetic",
    "sequences": "tutor.puzzles.values.sequences",
    "figures": "tutor.puzzles.values.figures",
}


@cache
def puzzle_family(topic: str) -> PuzzleFamily:
    return PuzzleFamily(topic, tuple(import_module(_MODULES[topic]).FORMS))


def puzzle_forms(*topics: str) -> tuple[Form, ...]:
    """Of all the topics, unless some are named."""
    return tuple(
        form for topic in topics or _MODULES if topic in _MODULES for form in puzzle_family(topic).forms
    )
