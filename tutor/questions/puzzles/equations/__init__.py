"""Word problems with unknowns, in which any option can be put back into the story."""

from tutor.questions.kit.form import PuzzleFamily
from tutor.questions.puzzles.equations import (
    divisors,
    kinds,
    layouts,
    multiples,
    numbers,
    pairs,
    progressions,
    purchases,
    transfers,
)

FAMILY = PuzzleFamily(
    kinds.KINDS,
    transfers.TRANSFERS,
    pairs.PAIRS,
    purchases.PURCHASES,
    multiples.MULTIPLES,
    numbers.NUMBERS,
    progressions.PROGRESSIONS,
    divisors.DIVISORS,
    layouts.LAYOUTS,
)
