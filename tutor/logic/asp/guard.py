"""Solves a clingo program that somebody else wrote. Grounding cannot be interrupted, so a child does it."""

import json
import re
import subprocess
from collections.abc import Sequence

from tutor.base.child import child_command
from tutor.base.errors import FaultyInput, TutorError
from tutor.base.system_errors import system_reason
from tutor.logic.asp.program_slips import Mention, refuse_slips
from tutor.logic.asp.screening import screened, unmasked

SECONDS = 3.0
MEGABYTES = 512
_SECONDS_TO_START = 20  # the child keeps its own time; this is for one that cannot
_OUT_OF_TIME, _OUT_OF_MEMORY = 71, 72  # the child's exit statuses
_CLUTTER = re.compile(r"<string>:(\d+):[\d:-]+ (?:error|note): |\[#inc_base\];?")

StableModel = tuple[tuple[str, bool], ...]  # atoms and their truth, the most telling first


class Unfinished(FaultyInput):
    """clingo was stopped, which may be the computer's fault."""


def counterexamples(
    program: str, options: Sequence[str], seconds: float = SECONDS, megabytes: int = MEGABYTES
) -> dict[str, StableModel]:
    """For each `opt(name)` that is not true in all stable models, one in which it is false."""
    request = {"program": screened(program), "options": options, "seconds": seconds, "megabytes": megabytes}
    try:
        child = subprocess.run(
            child_command("tutor.logic.asp.guard_process"),
            input=json.dumps(request).encode(),
            capture_output=True,
            timeout=seconds + _SECONDS_TO_START,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            check=False,
        )
    except subprocess.TimeoutExpired as problem:
        raise Unfinished("fixed.asp.too_slow", seconds=f"{seconds:g}") from problem
    except OSError as problem:
        raise TutorError("fixed.asp.cannot_start", reason=system_reason(problem)) from problem
    if child.returncode == _OUT_OF_TIME:
        raise Unfinished("fixed.asp.too_slow", seconds=f"{seconds:g}")
    if child.returncode == _OUT_OF_MEMORY or b"bad_alloc" in child.stderr:
        raise Unfinished("fixed.asp.too_large", megabytes=megabytes)
    if child.returncode:
        raise Unfinished("fixed.asp.crashed")
    reply = json.loads(child.stdout)
    if "error" in reply:
        raise _refusal(unmasked(reply["error"]))
    refuse_slips([Mention(**one) for one in reply["mentions"]], reply["notes"], options)
    if not reply["consistent"]:
        raise FaultyInput("fixed.asp.inconsistent")
    return {
        name: tuple((unmasked(atom), holds) for atom, holds in model)
        for name, model in reply["models"].items()
    }


def _refusal(complaint: str) -> FaultyInput:
    reason = " ".join(_CLUTTER.sub("", complaint).split())[:300]
    if place := _CLUTTER.search(complaint):
        return FaultyInput("fixed.asp.faulty_line", line=place[1], reason=reason)
    return FaultyInput("fixed.asp.faulty", reason=reason)
