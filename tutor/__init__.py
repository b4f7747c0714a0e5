"""A tutor for the logic questions of Italian university entrance tests."""

import gc

# At Python's 700, collecting takes a fifth of the start and of reading a class, and holds the window up.
gc.set_threshold(10_000)
