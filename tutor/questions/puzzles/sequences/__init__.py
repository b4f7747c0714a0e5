"""Sequences of numbers and letters."""

from tutor.questions.kit.form import Form, PuzzleFamily
from tutor.questions.puzzles.sequences import numbers
from tutor.questions.puzzles.sequences.letters import letters
from tutor.questions.puzzles.sequences.pairs import pairs

FAMILY = PuzzleFamily(
    Form("sequences", "steps", numbers.steps, (1,)),
    Form("sequences", "ratios", numbers.ratios),
    Form("sequences", "differences", numbers.differences),
    Form("sequences", "alternating", numbers.alternating),
    Form("sequences", "interleaved", numbers.interleaved, (2, 3)),
    Form("sequences", "sums", numbers.sums, (2, 3)),
    Form("sequences", "powers", numbers.powers, (2, 3)),
    Form("sequences", "two-operations", numbers.two_operations, (3,)),
    Form("sequences", "letters", letters),
    Form("sequences", "pairs", pairs, (2, 3)),
)
