"""The views of an explanation."""
