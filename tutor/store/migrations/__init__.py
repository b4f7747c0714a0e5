"""Alembic's scripts: one file in versions/ for each format of the database."""
