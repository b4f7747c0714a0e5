"""How many are in two or three overlapping groups."""
