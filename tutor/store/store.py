"""The way into the local database."""

from dataclasses import dataclass
from pathlib import Path

from tutor.base.location import DATABASE_NAME
from tutor.store.backups import Backups
from tutor.store.bookmarks import Bookmarks
from tutor.store.database import BUSY_SECONDS, Database
from tutor.store.exams import Exams
from tutor.store.failures import StoreError
from tutor.store.formats import Migrations, is_blank, prepare
from tutor.store.history import History
from tutor.store.log import Log
from tutor.store.plays import Plays
from tutor.store.students import Students


@dataclass(frozen=True)
class Store:
    students: Students
    log: Log
    history: History
    bookmarks: Bookmarks
    exams: Exams
    plays: Plays
    database: Database


def open_store(folder: Path, busy_seconds: float = BUSY_SECONDS) -> Store:
    """Checks the database, and creates or migrates it where needed. It holds nothing that needs closing."""
    database = Database(folder / DATABASE_NAME, busy_seconds)
    if is_blank(database) and Backups(database).latest_good():  # a new one would hide the loss
        raise StoreError("store.lost", database.path)
    prepare(database, Migrations())
    return Store(
        Students(database),
        Log(database),
        History(database),
        Bookmarks(database),
        Exams(database),
        Plays(database),
        database,
    )
