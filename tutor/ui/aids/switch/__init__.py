"""Using the window with one switch, or with two."""
