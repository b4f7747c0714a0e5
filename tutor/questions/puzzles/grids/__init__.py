"""Zebra puzzles: one solution, no spare clue, and a way to it without guessing."""

from tutor.questions.kit.form import Form, PuzzleFamily
from tutor.questions.puzzles.grids.forms import STYLES

FAMILY = PuzzleFamily(
    *(Form("grids", name, style.make, tuple(style.sizes)) for name, style in STYLES.items())
)
