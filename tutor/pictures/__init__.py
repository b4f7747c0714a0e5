"""Paints the pictures of feedback."""
