"""Amounts that grow or shrink together. The method is nearly always to find the unit first."""

from tutor.questions.kit.form import PuzzleFamily
from tutor.questions.puzzles.proportions import (
    averages,
    crews,
    formulas,
    levers,
    mixtures,
    scales,
    speed,
    steps,
)

FAMILY = PuzzleFamily(
    crews.CREWS,
    crews.INVERSE,
    speed.SPEED,
    levers.LEVERS,
    mixtures.MIXTURES,
    steps.STEPS,
    scales.SCALES,
    scales.EXCHANGES,
    formulas.FORMULAS,
    averages.AVERAGES,
)
