"""A student's mistakes, by habit."""
