"""Saves all the files of an export, or none."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from tutor.app.outputs import check_output, save_output
from tutor.base.atomic import remove, write_whole, writing_to
from tutor.base.errors import TutorError

PDF_CREATOR = "Logic Tutor"
# As Qt writes it. A program that adds notes to a PDF rewrites that, or appends a second ending.
_CREATOR = b"/Creator (\xfe\xff" + PDF_CREATOR.encode("utf-16-be") + b")"
_MOST_PDF_BYTES = 2**28


def check_companion(path: Path) -> None:
    """A PDF that the user did not name replaces only one that the tutor wrote and nobody has changed."""
    check_output(path)
    with writing_to(path):
        if path.exists():
            data = path.read_bytes() if path.stat().st_size <= _MOST_PDF_BYTES else b""
            if _CREATOR not in data or data.count(b"%%EOF") != 1:
                raise TutorError("export.key_name_taken", path=path)


def save_together(files: Sequence[tuple[Path, bytes]]) -> None:
    """A new key must never lie beside an old worksheet, so a failure puts back what was there."""
    with ExitStack() as undoing:
        for path, data in files:
            if len(files) > 1:
                with writing_to(path):
                    undoing.callback(_put_back, path, path.read_bytes() if path.exists() else None)
            save_output(path, data)
        undoing.pop_all()


def _put_back(path: Path, data: bytes | None) -> None:
    with suppress(OSError):  # the first failure is the one to report
        if data is None:
            remove(path)
        elif path.read_bytes() != data:
            write_whole(path, data)
