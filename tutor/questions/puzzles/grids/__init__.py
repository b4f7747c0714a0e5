"""Zebra puzzles: one solution, no spare clue, and a way to it without guessing."""
