"""Programs written in ASP: those of puzzles, and those that a teacher brings."""
