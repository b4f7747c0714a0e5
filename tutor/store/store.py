"""The way into the local database."""

from dataclasses import dataclass, replace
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
    folder: Path  # the data folder

    @staticmethod
    def on(database: Database, folder: Path) -> "Store":
        parts = Log(database), History(database), Bookmarks(database), Exams(database), Plays(database)
        return Store(Students(database), *parts, database, folder)

    def for_teacher(self) -> "Store":
        return replace(self, students=Students(self.database, for_teacher=True))


def open_store(folder: Path, busy_seconds: float = BUSY_SECONDS) -> Store:
    """Checks the database, and creates or migrates it where needed. It holds nothing that needs closing."""
    database = Database(folder / DATABASE_NAME, busy_seconds)
    if is_blank(database) and Backups(database).latest_good():  # a new one would hide the loss
        raise StoreError("store.lost", database.path)
    prepare(database, Migrations())
    return Store.on(database, folder)
