"""What this computer notes for itself. None of it travels."""

from sqlalchemy import insert, select

from tutor.store.database import Database
from tutor.store.schema import marks


def noted(database: Database, name: str) -> str | None:
    with database.reading() as connection:
        value: str | None = connection.scalar(select(marks.c.value).filter_by(place="", name=name))
        return value


def note(database: Database, name: str, value: str) -> None:
    with database.writing() as connection:
        connection.execute(insert(marks).prefix_with("OR REPLACE").values(place="", name=name, value=value))
