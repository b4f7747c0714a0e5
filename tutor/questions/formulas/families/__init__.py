"""Families draw the logical structure itself, so that no shape can be learnt by heart."""
