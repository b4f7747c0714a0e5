"""Reads the text files that users bring."""

from pathlib import Path
from typing import BinaryIO

from tutor.errors import TutorError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def read_text(path: Path, max_bytes: int) -> str:
    """The text, whether it was saved as UTF-8, UTF-16 or Windows-1252, without a byte-order mark."""
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path), max_bytes)
    except FileNotFoundError as problem:
        raise TutorError("common.file_missing", path=path) from problem
    except OSError as problem:
        raise TutorError("common.file_unreadable", path=path, reason=problem.strerror) from problem


def read_stream(stream: BinaryIO, name: str, max_bytes: int) -> str:
    import chardet  # slow to import, and most starts read no such file

    data = stream.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise TutorError("common.file_too_large", path=name, megabytes=f"{max_bytes / 2**20:g}")
    encoding = chardet.detect(data, max_bytes=max_bytes, include_encodings=_ENCODINGS)["encoding"]
    try:
        return data.decode(encoding or "undefined")  # the codec that refuses everything
    except UnicodeError as problem:
        raise TutorError("common.file_not_text", path=name) from problem
