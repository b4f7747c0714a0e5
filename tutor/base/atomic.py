"""Writes a file so that a reader finds the old one or the new one, and never half of either."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.base.privacy import private_mode
from tutor.base.system_errors import system_reason
from tutor.base.windows import IS_WINDOWS, of_any_length, patiently


def write_whole(path: Path, data: bytes, mode: int = 0o666) -> None:
    """`mode` is for a new file. One that is replaced keeps its own; on Windows, its folder's."""
    path = of_any_length(path)
    unfinished = path.with_name(f".{uuid4().hex}.tmp")
    try:
        with open(unfinished, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            with suppress(OSError):  # there is no such file yet, or the disk has no permissions
                if not IS_WINDOWS:  # where a read-only copy could not be cleared away
                    shutil.copymode(path, unfinished)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        move(unfinished, path)
    finally:
        remove(unfinished)


def move(source: Path, target: Path) -> Path:
    """Over any file that is there."""
    return patiently(lambda: source.replace(target))


def remove(path: Path) -> None:
    """If it is there."""
    patiently(lambda: path.unlink(missing_ok=True))


def save_privately(path: Path, data: bytes) -> None:
    """For the tutor's own files. What a user asks for goes through `app.outputs`."""
    with writing_to(path):
        write_whole(path, data, private_mode(path.parent))


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as problem:
        raise TutorError("common.file_unwritable", path=path, reason=system_reason(problem)) from problem
    except ValueError as problem:  # it has no name
        raise TutorError(
            "common.file_unwritable", path=path, reason=Message("common.system.bad_name")
        ) from problem
