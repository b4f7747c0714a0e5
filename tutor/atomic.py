"""Writes a file so that a reader finds the old one or the new one, and never half of either."""

import os
import time
from pathlib import Path
from uuid import uuid4

from tutor.errors import TutorError

_TRIES = 10


def write_whole(path: Path, data: bytes) -> None:
    unfinished = path.with_name(f".{uuid4().hex}.tmp")
    try:
        with unfinished.open("xb") as file:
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


def save_for_user(path: Path, data: bytes) -> None:
    try:
        write_whole(path, data)
    except OSError as problem:
        raise TutorError("common.file_unwritable", path=path, reason=problem.strerror) from problem
    except ValueError as problem:  # it has no name
        raise TutorError("common.file_unwritable", path=path, reason=problem) from problem
