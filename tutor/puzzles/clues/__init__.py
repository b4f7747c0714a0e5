"""Ordering, grids and sets: puzzles that clingo solves from their clues."""

from tutor.puzzles.clues.grids import forms as grids
from tutor.puzzles.clues.ordering import forms as ordering
from tutor.puzzles.clues.sets import forms as sets
from tutor.puzzles.form import Form

FORMS: tuple[Form, ...] = (*ordering.FORMS, *grids.FORMS, *sets.FORMS)
