"""Reads the text files that users bring."""

from pathlib import Path

from tutor.errors import TutorError


def read_text(path: Path, max_bytes: int) -> str:
    """The text, whether it was saved as UTF-8, UTF-16 or Windows-1252, without a byte-order mark."""
    import charset_normalizer  # slow to import, and most starts read no file

    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except FileNotFoundError as problem:
        raise TutorError("common.file_missing", path=path) from problem
    except OSError as problem:
        raise TutorError("common.file_unreadable", path=path, reason=problem.strerror) from problem
    if len(data) > max_bytes:
        raise TutorError("common.file_too_large", path=path, megabytes=f"{max_bytes / 2**20:g}")
    best = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if best is None:
        raise TutorError("common.file_not_text", path=path)
    return str(best)
