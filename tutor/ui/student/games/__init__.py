"""The rule games in the window."""
