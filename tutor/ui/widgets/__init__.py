"""The parts of pages. Each takes its colours and sizes from the theme, and wraps its text to fit."""
