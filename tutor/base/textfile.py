"""Reads the text files that users bring."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import BinaryIO

import chardet

from tutor.base.errors import TutorError
from tutor.base.system_errors import system_reason
from tutor.base.windows import of_any_length

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def read_text(path: Path, max_bytes: int) -> str:
    return text_in(read_bytes(path, max_bytes), str(path))


def read_stream(stream: BinaryIO, name: str, max_bytes: int) -> str:
    return text_in(_at_most(stream, name, max_bytes), name)


def read_bytes(path: Path, max_bytes: int) -> bytes:
    try:
        with of_any_length(path).open("rb") as file:
            return _at_most(file, str(path), max_bytes)
    except FileNotFoundError as problem:
        raise TutorError("common.file_missing", path=path) from problem
    except OSError as problem:
        raise TutorError("common.file_unreadable", path=path, reason=system_reason(problem)) from problem


def text_in(data: bytes, name: str) -> str:
    """Whether it was saved as UTF-8, UTF-16 or Windows-1252, without a byte-order mark."""
    with _decoded(data, name) as text:
        return text.read()


def lines_in(data: bytes, name: str, longest: int) -> Iterator[str]:
    """With their ends. A whole text can take four bytes a letter, so a line that is too long is cut short."""
    with _decoded(data, name) as text:
        while line := text.readline(longest + len("\r\n")):
            rest = line
            while rest and not rest.endswith(("\n", "\r")):
                rest = text.readline(longest)
            yield line


def _at_most(stream: BinaryIO, name: str, max_bytes: int) -> bytes:
    data = stream.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise TutorError("common.file_too_large", path=name, megabytes=f"{max_bytes / 2**20:g}")
    return data


@contextmanager
def _decoded(data: bytes, name: str) -> Iterator[TextIOWrapper]:
    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    try:
        yield TextIOWrapper(BytesIO(data), encoding or "undefined", newline="")  # which refuses everything
    except UnicodeError as problem:
        raise TutorError("common.file_not_text", path=name) from problem
