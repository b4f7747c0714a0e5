"""One order that the clues determine completely, by adding to a line one at a time."""
