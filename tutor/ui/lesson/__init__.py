"""A lesson under way."""
