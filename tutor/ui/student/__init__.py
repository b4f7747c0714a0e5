"""A student's features, a folder each."""
