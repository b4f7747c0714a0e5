"""Codes to be worked out from examples. One is served only if no rival rule gives another of its options."""

from tutor.questions.kit.form import Form, PuzzleFamily
from tutor.questions.puzzles.codes.operators import operators
from tutor.questions.puzzles.codes.rearranging import rearranging
from tutor.questions.puzzles.codes.shifts import shifts
from tutor.questions.puzzles.codes.substitution import substitution
from tutor.questions.puzzles.codes.word_values import word_values

FAMILY = PuzzleFamily(
    Form("codes", "shifts", shifts),
    Form("codes", "rearranging", rearranging),
    Form("codes", "substitution", substitution),
    Form("codes", "word-values", word_values),
    Form("codes", "operators", operators),
)
