"""Has a child process open a workbook. A few kilobytes can make calamine ask for gigabytes, and abort."""

import pickle
import subprocess

from tutor.base.child import child_command
from tutor.base.errors import TutorError
from tutor.base.system_errors import system_reason
from tutor.rosters.limits import MAX_WORKBOOK_SECONDS
from tutor.rosters.table import Source, Table


def tables_of(data: bytes, source: Source) -> tuple[list[Table], list[TutorError]]:
    try:
        child = subprocess.run(
            child_command("tutor.rosters.workbook_process"),
            input=pickle.dumps((data, source)),
            capture_output=True,
            timeout=MAX_WORKBOOK_SECONDS,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            check=True,
        )
    except subprocess.SubprocessError as problem:
        raise source.fault("roster.too_heavy") from problem
    except OSError as problem:
        raise TutorError(
            "common.file_unreadable", path=source.file, reason=system_reason(problem)
        ) from problem
    outcome: tuple[list[Table], list[TutorError]] | TutorError = pickle.loads(child.stdout)
    if isinstance(outcome, TutorError):
        raise outcome
    return outcome
