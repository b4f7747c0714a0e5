"""Recognises a database file, and creates or migrates it. One that is not ours is never written to."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, text

from tutor.base import atomic
from tutor.base.own_files import BACKUPS, make_data_folder
from tutor.base.privacy import make_private_folder, private_mode
from tutor.store.database import Database
from tutor.store.failures import StoreError, explained
from tutor.store.schema import metadata

APPLICATION_ID = int.from_bytes(b"LTut")
# Oldest first. Listed here so that an ordinary start need not import Alembic.
REVISIONS = ("3", "4")
HOLDS_SOMETHING = "SELECT 1 FROM students UNION ALL SELECT 1 FROM facts LIMIT 1"
SCRIPTS = Path(__file__).with_name("migrations")
# Reading every page of a larger file would hold up each start; its damage is found when it is met.
FULL_CHECK_BYTES = 64 * 2**20


@dataclass(frozen=True)
class Migrations:
    scripts: Path = SCRIPTS
    revisions: Sequence[str] = REVISIONS


def prepare(database: Database, migrations: Migrations) -> None:
    """Leaves the file in the latest format, or raises StoreError and leaves it as it was."""
    with explained(database.path):
        make_data_folder(database.path.parent)
        if not database.path.exists():  # SQLite would let everyone read it, and its journal takes after it
            database.path.touch(private_mode(database.path.parent))
    bring_up_to_date(database, migrations, _back_up)


def bring_up_to_date(
    database: Database, migrations: Migrations, before_migrating: Callable[[Database, str], None]
) -> None:
    latest = migrations.revisions[-1]
    with database.reading() as connection:
        revision = _revision(connection, database.path, migrations)
        _check_pages(connection, database.path)
    if revision == latest:
        return
    # Alembic alters a table by copying and dropping it, which enforced foreign keys would forbid.
    with database.writing(foreign_keys=False) as connection:
        revision = _revision(connection, database.path, migrations)  # another process may have been first
        if revision is None:
            _create(connection, latest)
        elif revision != latest:
            before_migrating(database, revision)
            migrate(connection, migrations)
            if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise StoreError("store.damaged", database.path)


def is_blank(database: Database) -> bool:
    """Missing, empty, or as new. No file is created by asking."""
    with explained(database.path):
        if not database.path.exists():
            return True
    with database.reading() as connection:
        if _revision(connection, database.path, Migrations()) is None:
            return True
        return connection.exec_driver_sql(HOLDS_SOMETHING).first() is None


def is_tutors_database(path: Path) -> bool:
    """By its header. Not for the one in use: closing a file drops the locks that SQLite holds on it."""
    if not path.is_file():
        return False
    with suppress(PermissionError), path.open("rb") as file:
        header = file.read(72)
        return header.startswith(b"SQLite format 3") and int.from_bytes(header[68:]) == APPLICATION_ID
    return False


def is_damaged(database: Database) -> bool:
    """Reads every page, however large the file."""
    if not database.path.exists():
        return False
    try:
        with database.reading() as connection:
            _revision(connection, database.path, Migrations())
            _check_pages(connection, database.path)
            return connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok"
    except StoreError as problem:
        if problem.key not in ("store.damaged", "store.failed"):
            raise
        return True


def migrate(connection: Connection, migrations: Migrations) -> None:
    from alembic import command, config  # noqa: PLC0415

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(migrations.scripts).replace("%", "%%"))
    command.upgrade(settings, migrations.revisions[-1])


def _revision(connection: Connection, path: Path, migrations: Migrations) -> str | None:
    """None for a file that holds nothing yet."""
    names = set(connection.exec_driver_sql("SELECT name FROM sqlite_master").scalars())
    application = connection.exec_driver_sql("PRAGMA application_id").scalar_one()
    if not names and not application:
        return None
    if application != APPLICATION_ID:
        raise StoreError("store.foreign", path)
    revision: str | None = None
    if "alembic_version" in names:
        revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if revision is None:
        raise StoreError("store.damaged", path)
    if revision not in migrations.revisions:
        raise StoreError("store.newer", path)
    return revision


def _check_pages(connection: Connection, path: Path) -> None:
    pages = connection.exec_driver_sql("PRAGMA page_count").scalar_one()
    page_size = connection.exec_driver_sql("PRAGMA page_size").scalar_one()
    size = path.stat().st_size
    # SQLite itself overlooks a cut within the last page, and takes a file of one byte for a new one.
    if size < pages * page_size or (size and not pages):
        raise StoreError("store.damaged", path)
    if size <= FULL_CHECK_BYTES and connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise StoreError("store.damaged", path)


def _create(connection: Connection, revision: str) -> None:
    """What the migrations would build, as a test checks, without the wait for Alembic at a first start."""
    metadata.create_all(connection)
    connection.exec_driver_sql(
        "CREATE TABLE alembic_version"
        " (version_num VARCHAR(32) NOT NULL, CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num))"
    )
    connection.execute(text("INSERT INTO alembic_version VALUES (:revision)"), {"revision": revision})
    connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")


def _back_up(database: Database, revision: str) -> None:
    """The caller holds the write lock, so the copy is exactly what is about to be migrated."""
    folder = database.path.with_name(BACKUPS)
    make_private_folder(folder)
    unfinished = folder / "unfinished.tmp"
    atomic.remove(unfinished)
    with closing(database.connect()) as source, closing(sqlite3.connect(unfinished)) as copy:
        source.backup(copy)
    target, number = folder / f"format-{revision}.db", 1
    while target.exists():
        number += 1
        target = folder / f"format-{revision}-{number}.db"
    atomic.move(unfinished, target)
