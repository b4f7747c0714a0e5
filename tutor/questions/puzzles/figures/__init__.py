"""Series and matrices of drawn figures."""

from tutor.questions.kit.form import Form, PuzzleFamily
from tutor.questions.puzzles.figures import matrices, series
from tutor.questions.puzzles.figures.numbers import numbers
from tutor.questions.puzzles.figures.shapes import shapes

FAMILY = PuzzleFamily(
    Form("figures", "cycles", series.cycles),
    Form("figures", "rotation", series.rotation),
    Form("figures", "orbits", series.orbits),
    Form("figures", "rows-and-columns", matrices.rows_and_columns, (1, 2)),
    Form("figures", "one-of-each", matrices.one_of_each, (2, 3)),
    Form("figures", "sums", matrices.sums, (2, 3)),
    Form("figures", "overlays", matrices.overlays, (2, 3)),
    Form("figures", "numbers", numbers),
    Form("figures", "shapes", shapes),
)
