"""Ordering, grids and sets: puzzles that clingo solves from their clues."""

from tutor.puzzles.form import Form

FORMS: tuple[Form, ...] = ()
