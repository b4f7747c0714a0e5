"""`tutor --student NAME`: a second process makes the first question while this one loads Qt.

Importing the database and the solver takes longer than opening the window, and threads cannot share that
work. The process only saves time. Whatever it cannot do, such as ask for a PIN or explain a failure, it
leaves to the window, which then starts in the ordinary way.
"""

from __future__ import annotations

import os
import pickle
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from tutor.app.settings import Surroundings
from tutor.base.child import child_command
from tutor.model.selection import Selection

if TYPE_CHECKING:
    from tutor.app.student.bookmark import Bookmark
    from tutor.app.student.quiz import Turn
    from tutor.store.records import Student

_PATIENCE = 10  # seconds


@dataclass(frozen=True)
class Request:
    folder: Path
    random: Random  # a copy, so that the window goes on with the plan that the process began
    student: str
    selection: Selection
    surroundings: Surroundings


@dataclass(frozen=True)
class Begun:
    """A quiz whose first question is already stored as shown."""

    student: Student
    preferences: dict[str, str]
    bookmark: Bookmark
    turn: Turn


class HeadStart:
    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self._process = process

    def ask(self, request: Request) -> None:
        """Until now the process has only been loading: it has neither read nor written the data folder."""
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.write(pickle.dumps(request))
            self._process.stdin.flush()

    def result(self) -> Begun | None:
        try:
            reply, _ = self._process.communicate(timeout=_PATIENCE)
        except subprocess.TimeoutExpired:
            self._process.kill()  # or it would keep the database locked
            return None
        return pickle.loads(reply) if reply and self._process.returncode == 0 else None


@contextmanager
def head_start() -> Iterator[HeadStart | None]:
    """None where there is no second core to run it, or it cannot be started."""
    process = None
    if (os.cpu_count() or 1) > 1:
        with suppress(OSError):
            process = subprocess.Popen(
                child_command("tutor.app.head_start_process"),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
    if process is None:
        yield None
        return
    with process:
        try:
            yield HeadStart(process)
        finally:
            process.kill()
