"""Standard output, for scripts and for people."""

import codecs
import errno
import io
import json
import os
import sys
import unicodedata
from collections.abc import Iterable, Mapping

import click

from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.base.windows import IS_WINDOWS

_LEAST_COLUMNS, _USUAL_COLUMNS = 20, 80
_NEAREST = "tutor.nearest"
_IN_ASCII = {"✓": "+", "✗": "x", "’": "'", "‘": "'", "“": '"', "”": '"', "«": '"', "»": '"', "·": "-"}


def print_json(record: Mapping[str, object]) -> None:
    """One line of JSON in UTF-8, whatever the terminal's encoding."""
    line = json.dumps(record, ensure_ascii=False) + "\n"
    # A lone surrogate from the input has no UTF-8 form, and its backslash form is valid JSON.
    sys.stdout.buffer.write(line.encode("utf-8", "backslashreplace"))


def prepare_streams() -> None:
    """A pipe or a file gets UTF-8; an older console gets the nearest characters that it has."""
    codecs.register_error(_NEAREST, _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors=_NEAREST)


def is_typed_at() -> bool:
    """Whether standard input is a terminal. To `isatty`, Windows' NUL is one too."""
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    return not (IS_WINDOWS and isinstance(getattr(sys.stdin.buffer, "raw", None), io.FileIO))


def has_lost_its_reader(problem: OSError) -> bool:
    """Windows reports a write to a closed pipe as an invalid argument."""
    return isinstance(problem, BrokenPipeError) or (
        IS_WINDOWS and problem.errno == errno.EINVAL and not problem.filename
    )


def terminal_columns() -> int:
    """Asked of the terminal itself, since an inherited COLUMNS is often out of date."""
    try:
        return max(_LEAST_COLUMNS, os.get_terminal_size().columns or _USUAL_COLUMNS)
    except OSError:
        return _USUAL_COLUMNS


def showable(text: str) -> str:
    """For a library that encodes its own output, and would put question marks."""
    return text.encode(sys.stdout.encoding, _NEAREST).decode(sys.stdout.encoding)


def _nearest(problem: UnicodeError) -> tuple[str, int]:
    if not isinstance(problem, UnicodeEncodeError):
        raise problem
    sign = problem.object[problem.start]
    unaccented = unicodedata.normalize("NFKD", sign).encode("ascii", "ignore").decode()
    return _IN_ASCII.get(sign) or unaccented or "?", problem.start + 1


def print_problems(problems: Iterable[TutorError], say: Messages) -> None:
    """Those that do not stop the command."""
    for problem in problems:
        click.echo(problem.text(say), err=True)
