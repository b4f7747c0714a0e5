"""The two sides of each kind of step."""
