"""A quiz in the terminal: what it prints, and how answers are read."""
