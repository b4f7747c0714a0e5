"""Statistics derived from the attempt log."""
