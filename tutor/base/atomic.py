"""Writes a file so that a reader finds the old one or the new one, and never half of either."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from tutor.base.errors import TutorError
from tutor.base.privacy import private_mode

_TRIES = 10


def write_whole(path: Path, data: bytes, mode: int = 0o666) -> None:
    """`mode` is for a new file. One that is replaced is open to the same people as before."""
    unfinished = path.with_name(f".{uuid4().hex}.tmp")
    try:
        with open(unfinished, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            with suppress(OSError):  # there is no such file yet, or the disk has no permissions
                shutil.copymode(path, unfinished)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        for tries_left in reversed(range(_TRIES)):
            try:
                unfinished.replace(path)
                return
            except PermissionError:  # Windows refuses while anyone is reading the old one
                if not tries_left:
                    raise
                time.sleep(0.1)
    finally:
        unfinished.unlink(missing_ok=True)


def save_privately(path: Path, data: bytes) -> None:
    """For the tutor's own files. What a user asks for goes through `app.outputs`."""
    with writing_to(path):
        write_whole(path, data, private_mode(path.parent))


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as problem:
        raise TutorError("common.file_unwritable", path=path, reason=problem.strerror) from problem
    except ValueError as problem:  # it has no name
        raise TutorError("common.file_unwritable", path=path, reason=problem) from problem
