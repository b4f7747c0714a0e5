"""Holds installed programs to today's checks. They may have come in under laxer ones, or in an assignment.

The verdicts are remembered in a file of their own, so the teacher's file is never rewritten.
"""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tutor.base.atomic import save_privately
from tutor.base.entry import adapter_for, from_json
from tutor.base.errors import FaultyInput, TutorError
from tutor.logic.asp.guard import Unfinished
from tutor.questions.fixed.entry import Findings, FixedEntry
from tutor.questions.fixed.key import findings_on, program_of

FILE_NAME = "checked-programs.json"
_CHECKS = 1  # raise it when the checks grow stricter

_Verdicts = dict[str, Findings | None]  # None for a program with a fault


def rechecked(entries: Iterable[FixedEntry], folder: Path) -> tuple[list[FixedEntry], list[str]]:
    """The sound ones with fresh findings, and the ids of the faulty ones."""
    entries = list(entries)
    if all(entry.asp is None for entry in entries):
        return entries, []
    known = _recalled(folder)
    found: _Verdicts = {}
    with suppress(TutorError):  # a check that cannot be finished proves no fault, and waits for next time
        for entry in entries:
            if entry.asp is not None and (digest := _digest(entry)) not in known:
                known[digest] = found[digest] = _findings(entry)
    _remember(found, folder)
    sound, faulty = [], []
    for entry in entries:
        if entry.asp is None or (digest := _digest(entry)) not in known:
            sound.append(entry)
        elif findings := known[digest]:
            sound.append(replace(entry, findings=findings))
        else:
            faulty.append(entry.id)
    return sound, faulty


def remember_verified(entries: Iterable[FixedEntry], folder: Path) -> None:
    """Of entries that have just been checked, so that no quiz waits for clingo."""
    _remember({_digest(entry): entry.findings for entry in entries if entry.is_verified}, folder)


def _findings(entry: FixedEntry) -> Findings | None:
    try:
        return findings_on(entry)
    except Unfinished:
        raise
    except FaultyInput:
        return None


def _digest(entry: FixedEntry) -> str:
    checked = [_CHECKS, program_of(entry), sorted(entry.options), entry.exact, entry.dual]
    return hashlib.sha256(json.dumps(checked).encode()).hexdigest()


def _recalled(folder: Path) -> _Verdicts:
    try:
        return from_json(_Verdicts, (folder / FILE_NAME).read_bytes())
    except (OSError, ValueError):
        return {}


def _remember(verdicts: _Verdicts, folder: Path) -> None:
    if verdicts:
        with suppress(OSError, TutorError):
            save_privately(folder / FILE_NAME, adapter_for(_Verdicts).dump_json(_recalled(folder) | verdicts))
