"""Automatic copies of the database, and the way back to one after damage."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from urllib.parse import quote

from tutor.base import atomic
from tutor.base.own_files import BACKUPS
from tutor.base.privacy import make_private_folder, private_mode
from tutor.store.backup_series import Backup, Series, stamp
from tutor.store.database import BUSY_SECONDS, Database
from tutor.store.failures import StoreError, explained
from tutor.store.formats import APPLICATION_ID, HOLDS_SOMETHING, REVISIONS

INTERVAL = timedelta(hours=1)
# Of two processes, the one that read the clock first may arrive second. That is not a wrong clock.
_CLOCK_SLACK = timedelta(minutes=1)
_COMPANIONS = ("-journal", "-wal", "-shm")
_UNUSABLE = (OSError, sqlite3.Error, UnicodeDecodeError)  # SQLite's messages can quote damaged bytes


class Backups:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._folder = database.path.with_name(BACKUPS)
        self._automatic = Series(self._folder, "auto", ".db")
        self._rejected: tuple[int, int] | None = None

    def take_if_due(self, now: datetime, *, at_close: bool = False) -> Path | None:
        """The new backup. None if none is due, another process is taking it, or it cannot be taken.

        On closing any change makes one due, and it waits its turn: another's copy may lack the last answer.
        """
        try:
            if not self._is_due(now, at_close):
                return None
            with self._lock(BUSY_SECONDS if at_close else 0):
                return self._take(now) if self._is_due(now, at_close) else None
        except _UNUSABLE:
            return None

    def all(self) -> list[Path]:
        """The automatic backups, newest first, and then those made before a migration. None is checked."""
        return [backup.path for backup in (*self._automatic.newest_first(), *self._before_migrations())]

    def latest_good(self) -> Backup | None:
        """Never opens the database itself."""
        # A later format is a later state, and the copy made before a migration is the last of its format.
        backups = [*self._before_migrations(), *self._automatic.newest_first()]
        backups.sort(key=lambda backup: _format_rank(backup.path), reverse=True)
        return next((backup for backup in backups if _is_good(backup.path)), None)

    def recover(self, backup: Backup | None, now: datetime) -> Path | None:
        """Puts the backup (or nothing) in the database's place, and says where the old file went, if any."""
        path = self._database.path
        with explained(path), self._lock(BUSY_SECONDS), self._scratch() as copy:
            # Whatever needs room on the disk comes first, so that its failure changes nothing.
            if backup is not None:
                if not _is_good(backup.path):
                    raise StoreError("backups.unusable", backup.path)
                shutil.copyfile(backup.path, copy)
                _sync(copy)
            aside = self._unused_name(now)
            _set_aside(path, aside, replacement=copy if backup else None)
        return aside if aside.exists() else None

    def _is_due(self, now: datetime, at_close: bool) -> bool:
        state = _state(self._database.path)
        if state == self._rejected:
            return False
        latest = next(iter(self._automatic.newest_first()), None)
        if latest is None:
            return True
        is_recent = -_CLOCK_SLACK <= now - latest.taken_at <= INTERVAL
        return (at_close or not is_recent) and state != _state(latest.path)

    def _take(self, now: datetime) -> Path | None:
        with self._scratch() as copy:
            size, modified = state = self._copy_to(copy)
            # SQLite pads a file that was cut within its last page, and notices nothing.
            if size < copy.stat().st_size or not _is_good(copy):
                self._rejected = state  # not worth copying again until it changes
                return None
            # The copy bears the database's own time, which is how the next call sees a change.
            os.utime(copy, ns=(modified, modified))
            _sync(copy)
            target = atomic.move(copy, self._automatic.next_path(now))
        _sync_folder(self._folder)
        self._automatic.thin(now)
        return target

    def _copy_to(self, copy: Path) -> tuple[int, int]:
        with closing(self._database.connect()) as source, closing(sqlite3.connect(copy)) as target:
            target.execute("PRAGMA journal_mode = OFF")  # an unfinished copy is thrown away whole
            # Left to take the read lock itself, `backup` would wait for it without end.
            source.execute("BEGIN")
            source.execute("SELECT count(*) FROM sqlite_master").fetchall()
            source.backup(target)
            return _state(self._database.path)

    def _before_migrations(self) -> list[Backup]:
        found = []
        with suppress(OSError):
            for path in self._folder.glob("format-*.db"):
                found.append(Backup(path, datetime.fromtimestamp(path.stat().st_mtime, UTC)))
        return sorted(found, key=lambda backup: backup.taken_at, reverse=True)

    def _unused_name(self, now: datetime) -> Path:
        path = self._database.path
        stem = f"{path.stem}-damaged-{stamp(now)}"
        names = (f"{stem}.db" if number == 1 else f"{stem}-{number}.db" for number in count(1))
        return next(path.with_name(name) for name in names if not any(path.parent.glob(name + "*")))

    @contextmanager
    def _lock(self, wait_seconds: float) -> Iterator[None]:
        """SQLite's lock on an empty file: it works on every system, and ends with a killed process."""
        make_private_folder(self._folder)
        path = self._folder / "lock"
        with suppress(FileNotFoundError):
            if path.stat().st_size:  # damaged too, and SQLite would refuse it for ever
                os.truncate(path, 0)
        with closing(sqlite3.connect(path, timeout=wait_seconds, isolation_level=None)) as lock:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def _scratch(self) -> Iterator[Path]:
        """Only for the holder of the lock, who clears away what a killed process left."""
        path = self._folder / "copying.tmp"
        atomic.remove(path)
        path.touch(private_mode(self._folder))
        try:
            yield path
        finally:
            with suppress(OSError):
                atomic.remove(path)


def _set_aside(path: Path, aside: Path, replacement: Path | None) -> None:
    """The journal goes first: left behind, it would be played into the replacement."""
    moved: list[tuple[Path, Path]] = []
    linked = False
    try:
        for suffix in (*_COMPANIONS, ""):
            old, new = Path(f"{path}{suffix}"), Path(f"{aside}{suffix}")
            if not suffix and replacement is not None:
                # With a second name instead of a move, a kill never leaves the folder without a database.
                with suppress(OSError):  # FAT has no links
                    new.hardlink_to(old)
                    linked = True
            if old.exists() and not linked:
                atomic.move(old, new)
                moved.append((old, new))
        _sync_folder(path.parent)
        if replacement is not None:
            atomic.move(replacement, path)
    except OSError:  # on Windows, another program has the file open
        if linked:
            with suppress(OSError):
                atomic.remove(aside)
        for old, new in reversed(moved):
            atomic.move(new, old)
        raise
    _sync_folder(path.parent)


def _state(path: Path) -> tuple[int, int]:
    """Not the header's change counter: closing a file that SQLite has open drops this process's locks."""
    status = path.stat()
    return status.st_size, status.st_mtime_ns


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    # Not `as_uri`, whose form for a Windows network path SQLite refuses.
    return closing(sqlite3.connect(f"file:{quote(os.fsencode(path))}?mode=ro&immutable=1", uri=True))


def _format_rank(path: Path) -> int:
    """Higher for a later format; -1 for a file that is unreadable, not ours or from a newer release."""
    with suppress(*_UNUSABLE), _read_only(path) as connection:
        if connection.execute("PRAGMA application_id").fetchall() == [(APPLICATION_ID,)]:
            for (revision,) in connection.execute("SELECT version_num FROM alembic_version").fetchall():
                if revision in REVISIONS:
                    return REVISIONS.index(revision)
    return -1


def _is_good(path: Path) -> bool:
    """Whole, usable by this release, and with something in it."""
    if _format_rank(path) < 0:
        return False
    with suppress(*_UNUSABLE), _read_only(path) as connection:
        [(pages,)] = connection.execute("PRAGMA page_count").fetchall()
        [(page_size,)] = connection.execute("PRAGMA page_size").fetchall()
        return (
            path.stat().st_size >= int(pages * page_size)
            and bool(connection.execute(HOLDS_SOMETHING).fetchall())
            and connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
        )
    return False


def _sync(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
