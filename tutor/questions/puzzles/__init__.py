"""Questions that are not stated in formulas: a folder for each topic."""
