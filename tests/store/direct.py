"""Looks into a database without going through the store."""

import sqlite3
from contextlib import closing


def sql(folder, statement, *values, name="tutor.db"):
    with closing(sqlite3.connect(folder / name, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()
