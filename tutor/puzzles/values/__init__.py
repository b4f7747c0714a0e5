"""Counting, arithmetic, sequences and figures: puzzles whose key is computed."""

from tutor.puzzles.form import Form

FORMS: tuple[Form, ...] = ()
