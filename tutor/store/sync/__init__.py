"""Three ways to carry the same rows: a hand-in file, a class folder and a PostgreSQL server."""
