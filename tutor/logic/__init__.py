"""Formulas, and what clingo decides about them."""
