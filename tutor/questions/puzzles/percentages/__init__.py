"""Percentages and fractions of an amount. The method is nearly always to take 100."""

from tutor.questions.kit.form import PuzzleFamily
from tutor.questions.puzzles.percentages import base, comparing, component, groups, rates, successive, wholes

FAMILY = PuzzleFamily(
    rates.RATES,
    base.BASE,
    base.TARE,
    successive.SUCCESSIVE,
    successive.COMPOUND,
    comparing.RIVALS,
    comparing.RATIOS,
    groups.NESTED,
    groups.WEIGHTED,
    wholes.WHOLE,
    component.COMPONENT,
)
