"""Assignments and the hand-in file."""
