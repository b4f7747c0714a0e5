"""Has a child process open a workbook. A few kilobytes can make calamine ask for gigabytes, and abort."""

import pickle
import subprocess

from tutor.app.class_list.limits import MAX_WORKBOOK_SECONDS
from tutor.app.class_list.table import Source, Table
from tutor.child import child_command
from tutor.errors import TutorError


def tables_of(data: bytes, source: Source) -> tuple[list[Table], list[TutorError]]:
    try:
        child = subprocess.run(
            child_command("tutor.app.class_list.workbook_process"),
            input=pickle.dumps((data, source)),
            capture_output=True,
            timeout=MAX_WORKBOOK_SECONDS,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            check=True,
        )
    except subprocess.SubprocessError as problem:
        raise source.fault("roster.too_heavy") from problem
    except OSError as problem:
        raise TutorError("common.file_unreadable", path=source.file, reason=problem.strerror) from problem
    outcome: tuple[list[Table], list[TutorError]] | TutorError = pickle.loads(child.stdout)
    if isinstance(outcome, TutorError):
        raise outcome
    return outcome
