"""Counting, arithmetic, sequences and figures: puzzles whose key is computed."""

from tutor.puzzles.form import Form
from tutor.puzzles.values import arithmetic, counting, figures, sequences

FORMS: tuple[Form, ...] = (*counting.FORMS, *arithmetic.FORMS, *sequences.FORMS, *figures.FORMS)
