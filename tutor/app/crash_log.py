"""Keeps the traceback of a bug for its maintainers, and gives the user a short message instead."""

import traceback
from datetime import UTC, datetime
from pathlib import Path

from tutor.base.errors import TutorError
from tutor.base.own_files import make_data_folder
from tutor.base.privacy import private_mode

LOG_NAME = "errors.log"
MAX_LOG_BYTES = 2**20


def explain(problem: BaseException, folder: Path) -> TutorError:
    if isinstance(problem, TutorError):
        return problem
    path, kind = folder / LOG_NAME, type(problem).__name__
    try:
        make_data_folder(folder)
        if path.exists() and path.stat().st_size > MAX_LOG_BYTES:
            path.replace(path.with_suffix(".old.log"))
        path.touch(private_mode(folder))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(datetime.now(UTC).isoformat(timespec="seconds"), file=log)
            traceback.print_exception(problem, file=log)
    except OSError:
        return TutorError("practice.unexpected_unlogged", kind=kind)
    return TutorError("practice.unexpected", kind=kind, path=path)
