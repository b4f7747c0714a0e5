"""Turns what SQLite and the system report into something that a student can act on."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from tutor.base.errors import TutorError

_SQLITE_MESSAGES = {
    sqlite3.SQLITE_FULL: "store.disk_full",
    sqlite3.SQLITE_READONLY: "store.read_only",
    sqlite3.SQLITE_PERM: "store.read_only",
    sqlite3.SQLITE_CANTOPEN: "store.cannot_open",
    sqlite3.SQLITE_IOERR: "store.disk_error",
    sqlite3.SQLITE_BUSY: "store.busy",
    sqlite3.SQLITE_LOCKED: "store.busy",
    sqlite3.SQLITE_CORRUPT: "store.damaged",
    sqlite3.SQLITE_NOTADB: "store.damaged",
}
_SYSTEM_MESSAGES = {
    errno.ENOSPC: "store.disk_full",
    errno.EDQUOT: "store.disk_full",
    errno.EROFS: "store.read_only",
    errno.EACCES: "store.read_only",
    errno.EPERM: "store.read_only",
}


class StoreError(TutorError):
    """The database cannot be used just now. Whatever was being written is not stored."""

    def __init__(self, key: str, path: Path, **values: object) -> None:
        super().__init__(key, path=path, folder=path.parent, **values)


class NotArrived(TutorError):
    """The record that holds a question has not reached this computer."""

    def __init__(self) -> None:
        super().__init__("classes.not_arrived")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error) as problem:
        cause = problem.orig if isinstance(problem, DBAPIError) else problem
        primary_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        if primary_code == sqlite3.SQLITE_ERROR and "no such table" in str(cause) and not path.stat().st_size:
            raise StoreError("store.lost", path) from problem  # deleted or emptied while the tutor was open
        raise StoreError(_SQLITE_MESSAGES.get(primary_code, "store.failed"), path, reason=cause) from problem
    except UnicodeDecodeError as problem:  # SQLite's own message quotes the damaged bytes
        raise StoreError("store.damaged", path) from problem
    except OSError as problem:
        raise StoreError(_SYSTEM_MESSAGES.get(problem.errno or 0, "store.cannot_open"), path) from problem
