"""Saves all the files of an export, or none."""

import errno
import os
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile

from tutor.atomic import save_for_user, write_whole
from tutor.errors import TutorError


def check_writable(path: Path) -> None:
    """So that a wrong folder is heard of before the wait, and not after it."""
    try:
        if path.is_dir():
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if path.exists() and not path.is_file():  # saving would replace a device or a pipe
            raise TutorError("export.not_a_file", path=path)
        TemporaryFile(dir=path.parent).close()
    except OSError as problem:
        raise _unwritable(path, problem) from problem


def save_together(files: Sequence[tuple[Path, bytes]]) -> None:
    """A new key must never lie beside an old worksheet, so a failure puts back what was there."""
    with ExitStack() as undoing:
        for path, data in files:
            if len(files) > 1:
                undoing.callback(_put_back, path, _present(path))
            save_for_user(path, data)
        undoing.pop_all()


def _present(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as problem:
        raise _unwritable(path, problem) from problem


def _put_back(path: Path, data: bytes | None) -> None:
    with suppress(OSError):  # the first failure is the one to report
        if data is None:
            path.unlink(missing_ok=True)
        elif path.read_bytes() != data:
            write_whole(path, data)


def _unwritable(path: Path, problem: OSError) -> TutorError:
    return TutorError("common.file_unwritable", path=path, reason=problem.strerror)
