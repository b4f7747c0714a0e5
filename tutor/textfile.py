"""Reads the text files that users bring."""

from pathlib import Path
from typing import BinaryIO

from tutor.errors import TutorError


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
    data = stream.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise TutorError("common.file_too_large", path=name, megabytes=f"{max_bytes / 2**20:g}")
    # Valid UTF-8 is never left to a guess, which takes a page of logic symbols for noise.
    if b"\0" not in data:
        try:
            return data.decode("utf-8-sig")
        except UnicodeDecodeError:
            pass
    import charset_normalizer  # slow to import, and seldom needed

    # The threshold lets through any amount of "noise", for the same reason.
    encodings = ["utf_16", "utf_16_le", "utf_16_be"] if b"\0" in data else ["cp1252"]
    best = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=10).best()
    if best is None or "\0" in str(best):
        raise TutorError("common.file_not_text", path=name)
    return str(best)
