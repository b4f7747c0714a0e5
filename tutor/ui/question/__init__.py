"""A question and its feedback, wherever they are shown."""
