"""Sequences of numbers and letters."""

from functools import partial

from tutor.questions.kit.form import Form, PuzzleFamily
from tutor.questions.puzzles.sequences import numbers
from tutor.questions.puzzles.sequences.gaps import gapped, two_missing
from tutor.questions.puzzles.sequences.letters import letters
from tutor.questions.puzzles.sequences.pairs import mixed, pairs
from tutor.questions.puzzles.sequences.run import continued

FAMILY = PuzzleFamily(
    Form("sequences", "steps", partial(continued, numbers.steps), (1,)),
    Form("sequences", "ratios", partial(continued, numbers.ratios)),
    Form("sequences", "differences", partial(continued, numbers.differences)),
    Form("sequences", "alternating", partial(continued, numbers.alternating)),
    Form("sequences", "interleaved", partial(continued, numbers.interleaved), (2, 3)),
    Form("sequences", "sums", partial(continued, numbers.sums), (2, 3)),
    Form("sequences", "powers", partial(continued, numbers.powers), (2, 3)),
    Form("sequences", "two-operations", partial(continued, numbers.two_operations), (3,)),
    Form("sequences", "letters", partial(continued, letters)),
    Form("sequences", "pairs", pairs, (2, 3)),
    Form("sequences", "gapped", gapped),
    Form("sequences", "two-missing", two_missing),
    Form("sequences", "mixed", mixed),
)
