"""Setting work, and collecting it."""
