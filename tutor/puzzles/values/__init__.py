"""Counting, arithmetic, sequences and figures: puzzles whose key is computed."""
