"""Slips keep part of the key, such as its denominator or its thousands, and so point at it."""

import re
from random import Random

from tutor.questions.kit.form import Puzzle
from tutor.questions.source import Redraw

_KEPT = 0.25  # of the puzzles whose key is the hub: it is then the hub about as often as any other option


def off_centre(puzzle: Puzzle, rng: Random) -> Puzzle:
    """The hub is the option that shares most groups of digits with the others."""
    groups = [set(re.findall(r"\d+", option.text)) for option in puzzle.options]
    shared = [sum(len(one & other) / len(one | other) for other in groups) for one in groups]
    own = next(one for one, option in zip(shared, puzzle.options, strict=True) if option.correct)
    if own == max(shared) > min(shared) and rng.random() >= _KEPT:
        raise Redraw
    return puzzle
