"""Slips keep part of the key, such as its denominator or its thousands, and so point at it."""

import re
from collections.abc import Sequence
from fractions import Fraction
from random import Random

from tutor.questions.kit.form import Puzzle
from tutor.questions.source import Redraw

_KEPT = 0.25  # of the puzzles whose key is the hub: it is then the hub about as often as any other option
_KEPT_BY_DENOMINATOR = 0.6


def off_centre(puzzle: Puzzle, rng: Random) -> Puzzle:
    """The hub is the option that shares most groups of digits with the others."""
    groups = [set(re.findall(r"\d+", option.text)) for option in puzzle.options]
    shared = [sum(len(one & other) / len(one | other) for other in groups) for one in groups]
    _seldom_highest(puzzle, shared, _KEPT, rng)
    return puzzle


def unmarked_by_denominator(puzzle: Puzzle, rng: Random) -> Puzzle:
    """For fractions. The key tends to have the largest denominator, or to share it with its complement."""
    denominators = [Fraction(option.text).denominator for option in puzzle.options]
    for scores in (denominators, [denominators.count(one) for one in denominators]):
        _seldom_highest(puzzle, scores, _KEPT_BY_DENOMINATOR, rng)
    return puzzle


def _seldom_highest(puzzle: Puzzle, scores: Sequence[float], kept: float, rng: Random) -> None:
    own = next(one for one, option in zip(scores, puzzle.options, strict=True) if option.correct)
    if own == max(scores) > min(scores) and rng.random() >= kept:
        raise Redraw
