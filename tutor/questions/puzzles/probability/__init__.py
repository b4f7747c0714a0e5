"""Chances, found by counting the cases that are equally likely."""

from tutor.questions.kit.form import PuzzleFamily
from tutor.questions.puzzles.probability import dice, draws, given, independent, numbered, two_draws

FAMILY = PuzzleFamily(
    draws.DRAW,
    draws.COUNT,
    dice.DICE,
    two_draws.TWO_DRAWS,
    numbered.NUMBERED,
    independent.INDEPENDENT,
    given.GIVEN,
)
