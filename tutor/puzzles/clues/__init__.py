"""Ordering, grids and sets: puzzles that clingo solves from their clues."""
