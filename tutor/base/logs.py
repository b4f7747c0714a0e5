"""Keeps the traceback of a bug for its maintainers, and gives the user a short message instead."""

import logging
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

from tutor.base.errors import TutorError
from tutor.base.own_files import make_data_folder
from tutor.base.privacy import private_mode

LOG_NAME = "errors.log"
MAX_LOG_BYTES = 2**20
_log = logging.getLogger("tutor")


class _LogFile(RotatingFileHandler):
    """Made only when there is something to say, and as private as the rest of the folder."""

    written = False

    def _open(self) -> TextIOWrapper:
        path = Path(self.baseFilename)
        make_data_folder(path.parent)
        path.touch(private_mode(path.parent))
        return super()._open()

    def emit(self, record: logging.LogRecord) -> None:
        self.written = True
        super().emit(record)
        if self.stream:  # Windows cannot rotate a file that another window keeps open
            self.stream.close()
            self.stream = None  # type: ignore[assignment,unused-ignore]

    def handleError(self, record: logging.LogRecord) -> None:
        self.written = False


def log_to(folder: Path) -> None:
    file = _LogFile(folder / LOG_NAME, "a", MAX_LOG_BYTES, 1, "utf-8", delay=True, errors="backslashreplace")
    file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    _log.handlers, _log.propagate = [file], False


def explain(problem: BaseException) -> TutorError:
    if isinstance(problem, TutorError):
        return problem
    kind = type(problem).__name__
    _log.error(kind, exc_info=problem)
    for file in _log.handlers:
        if isinstance(file, _LogFile) and file.written:
            return TutorError("practice.unexpected", kind=kind, path=file.baseFilename)
    return TutorError("practice.unexpected_unlogged", kind=kind)
