"""The forms of each puzzle topic. A topic's code is loaded when it is first asked for."""

from functools import cache
from importlib import import_module

from tutor.puzzles.form import Form, PuzzleFamily

# Each module has its `FORMS`.
_MODULES = {
    "ordering": "clues.ordering.forms",
    "grids": "clues.grids.forms",
    "sets": "clues.sets.forms",
    "counting": "values.counting",
    "arithmetic": "values.arithmetic",
    "sequences": "values.sequences",
    "figures": "values.figures",
}


@cache
def puzzle_family(topic: str) -> PuzzleFamily:
    return PuzzleFamily(topic, tuple(import_module(f"tutor.puzzles.{_MODULES[topic]}").FORMS))


def puzzle_forms(*topics: str) -> tuple[Form, ...]:
    """Of all the topics, unless some are named."""
    return tuple(
        form for topic in topics or _MODULES if topic in _MODULES for form in puzzle_family(topic).forms
    )
