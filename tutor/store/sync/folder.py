"""A class folder. Every student can write to it, so no link in it is followed."""

import os
import re
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from tutor.base.atomic import move, remove, write_whole
from tutor.base.errors import TutorError
from tutor.base.system_errors import system_reason
from tutor.base.windows import IS_WINDOWS, of_any_length, patiently
from tutor.store.sync.place import MAX_FILE_BYTES

SEALED = "logic-tutor-sealed"
# The first release writes into a folder of this name, and stops only if it finds a plain file there.
FIRST = "logic-tutor"
_SET_ASIDE = "logic-tutor-readable"
OWN_NAMES = (SEALED, FIRST, _SET_ASIDE)
_STOP = b"Keep this file: it stops an old Logic Tutor from leaving readable work in this folder.\n"
_SECONDS_FOR_A_READ = 0.2  # little, since a file that cannot be read is tried again at the next exchange
_FILE = re.compile(r"[^.].*\.sealed")  # a name with a dot in front is macOS's note on the real file


@dataclass(frozen=True)
class ClassFolder:
    path: Path

    @property
    def address(self) -> str:
        return str(self.path)

    @contextmanager
    def connect(self) -> Iterator["_Link"]:
        """The folder itself is never created: its absence means that the share or the stick is away."""
        try:
            os.scandir(share := of_any_length(self.path)).close()
            yield _Link(share)
        except OSError as problem:
            raise TutorError(
                "sharing.folder_away", path=self.path, reason=system_reason(problem)
            ) from problem


class _Link:
    def __init__(self, share: Path) -> None:
        self._root, self._rights = share / SEALED, share.stat()
        self.readable = _Readable(share)

    def boxes(self) -> set[str]:
        return {entry.name for entry in _entries(self._root)}

    def files(self, box: str) -> dict[str, str]:
        found = {}
        for entry in _entries(self._root / box) if _is_folder(self._root) else ():
            if _FILE.fullmatch(entry.name) and entry.name.isascii() and entry.is_file(follow_symlinks=False):
                with suppress(FileNotFoundError):
                    found[entry.name] = _stamp(entry.stat())
        return found

    def read(self, box: str, name: str) -> bytes:
        return _contents(os.path.join(self._root, box, name))  # noqa: PTH118, as there may be thousands

    def add(self, box: str, data: bytes) -> tuple[str, str]:
        for folder in (self._root, self._root / box):
            if not _is_folder(folder):
                with suppress(FileNotFoundError, IsADirectoryError):  # another computer may have been first
                    folder.unlink()
                folder.mkdir(exist_ok=True)
            self._open_up(folder, 0o2777)
        write_whole(path := self._root / box / f"{uuid4().hex}.sealed", data)
        self._open_up(path, 0o666)
        return path.name, _stamp(path.stat())

    def remove(self, box: str, name: str) -> None:
        if _is_folder(self._root) and _is_folder(self._root / box):
            remove(self._root / box / name)

    def remove_box(self, box: str) -> None:
        for name in self.files(box):
            self.remove(box, name)
        with suppress(OSError):  # whatever else is there is none of ours
            if _is_folder(self._root):
                (self._root / box).rmdir()

    def _open_up(self, path: Path, most: int) -> None:
        """As open as the share itself, whatever this user's umask and group, so that the next can use it."""
        if IS_WINDOWS:  # rights are inherited, and a folder's read-only mark means something else
            return
        status, mode = path.stat(), self._rights.st_mode & most
        with suppress(OSError):  # another user's, or a disk without owners
            if status.st_gid != self._rights.st_gid:
                shutil.chown(path, group=self._rights.st_gid)
        with suppress(OSError):
            if stat.S_IMODE(status.st_mode) != mode:
                path.chmod(mode)


@dataclass(frozen=True)
class _Readable:
    share: Path

    def exists(self) -> bool:
        return any(self._paths())

    def stop_writers(self) -> None:
        first = self.share / FIRST
        if _is_folder(first):
            if not _is_folder(aside := self.share / _SET_ASIDE):
                aside.unlink(missing_ok=True)
                aside.mkdir()
            move(first, aside / uuid4().hex)
        if first.is_symlink() or not first.exists():
            write_whole(first, _STOP)

    def parcels(self) -> Iterator[tuple[str, bytes]]:
        for path in list(self._paths()):
            yield str(path), _contents(str(path))

    def remove(self, names: list[str]) -> None:
        for name in names:
            remove(Path(name))
        if _is_folder(aside := self.share / _SET_ASIDE) and not any(self._paths()):
            with suppress(RecursionError):
                shutil.rmtree(aside)  # with any half-written file

    def _paths(self) -> Iterator[Path]:
        roots = [self.share / FIRST, *(Path(entry) for entry in _entries(self.share / _SET_ASIDE))]
        for kind in ("facts", "work"):
            for entry in (entry for root in roots if _is_folder(root) for entry in _entries(root / kind)):
                is_parcel = entry.name.endswith(".parcel") and not entry.name.startswith(".")
                if is_parcel and entry.is_file(follow_symlinks=False):
                    yield Path(entry)


def _is_folder(path: Path) -> bool:
    try:
        status = path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return (
        stat.S_ISDIR(status.st_mode) and not getattr(status, "st_reparse_tag", 0) & 0x20000000
    )  # a junction


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    with suppress(FileNotFoundError):
        if _is_folder(folder):
            with os.scandir(folder) as entries:
                return list(entries)
    return []


def _contents(path: str) -> bytes:
    with (
        suppress(FileNotFoundError, PermissionError),
        patiently(lambda: open(path, "rb"), _SECONDS_FOR_A_READ) as file,  # noqa: PTH123
    ):
        if (size := os.fstat(file.fileno()).st_size) <= MAX_FILE_BYTES:
            return file.read(size)
    return b""


def _stamp(status: os.stat_result) -> str:
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
