"""A class folder. Each computer writes its own files, SUBJECT.COMPUTER.parcel, and reads everyone's."""

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from tutor.base.atomic import write_whole
from tutor.base.errors import TutorError
from tutor.store.changes import Kind
from tutor.store.sync.parcel_file import MAX_BYTES
from tutor.store.sync.place import Delivery, Marks

SUBFOLDER = "logic-tutor"
_SUFFIX = ".parcel"


@dataclass(frozen=True)
class ClassFolder:
    path: Path

    @property
    def address(self) -> str:
        return str(self.path)

    @contextmanager
    def connect(self, computer: str) -> Iterator["_Link"]:
        """The folder itself is never created: its absence means that the share or the stick is away."""
        try:
            os.scandir(self.path).close()
            yield _Link(self.path / SUBFOLDER, computer)
        except OSError as problem:
            raise TutorError("sharing.folder_away", path=self.path, reason=problem.strerror) from problem


class _Link:
    identity = ""
    takes_whole = True

    def __init__(self, root: Path, computer: str) -> None:
        self._root, self._computer = root, computer
        self._stamps = {kind: dict(self._listed(kind)) for kind in get_args(Kind)}

    def fetch(self, kind: Kind, subjects: Collection[str] | None, marks: Marks) -> Iterator[Delivery]:
        for name, stamp in sorted(self._stamps[kind].items()):
            subject, _, computer = name.removesuffix(_SUFFIX).partition(".")
            if marks.get(f"{kind}/{name}") != stamp and (subjects is None or subject in subjects):
                path = self._root / kind / name
                try:
                    with path.open("rb") as file:
                        data = file.read(MAX_BYTES + 1)
                except FileNotFoundError:  # its student has just been erased
                    continue
                yield Delivery(str(path), data, {f"{kind}/{name}": stamp}, computer == self._computer)

    def lacks(self, kind: Kind, subject: str) -> bool:
        return self._name(subject) not in self._stamps[kind]

    def send(self, kind: Kind, subject: str, data: bytes) -> Marks:
        for folder in (self._root, self._root / kind):
            folder.mkdir(exist_ok=True)
        path = self._root / kind / self._name(subject)
        write_whole(path, data)
        return {f"{kind}/{path.name}": _stamp(path.stat())}

    def erase(self, subjects: Collection[str]) -> None:
        for kind, stamps in self._stamps.items():
            for name in [name for name in stamps if name.partition(".")[0] in subjects]:
                (self._root / kind / name).unlink(missing_ok=True)
                del stamps[name]

    def _name(self, subject: str) -> str:
        return f"{subject}.{self._computer}{_SUFFIX}"

    def _listed(self, kind: str) -> Iterator[tuple[str, str]]:
        with suppress(FileNotFoundError), os.scandir(self._root / kind) as entries:
            for entry in entries:
                # A name with a dot in front is macOS's note on the real file.
                if entry.name.endswith(_SUFFIX) and not entry.name.startswith(".") and entry.is_file():
                    with suppress(FileNotFoundError):
                        yield entry.name, _stamp(entry.stat())


def _stamp(status: os.stat_result) -> str:
    return f"{status.st_size} {status.st_mtime_ns}"
