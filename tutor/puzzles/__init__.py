"""Questions that are not stated in formulas: puzzles with clues, numbers and figures."""
