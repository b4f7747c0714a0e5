"""The student's own results."""
