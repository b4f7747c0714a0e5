"""A tutor for the logic questions of Italian university entrance tests."""
