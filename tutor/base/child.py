"""Runs one of our modules in a process of its own, from Python or from the bundle that has none."""

import sys
from pathlib import Path

FLAG = "--child"
MODULES = (
    "tutor.rosters.workbook_process",
    "tutor.logic.asp.guard_process",
    "tutor.ui.aids.voice_process",
)


def child_command(module: str) -> list[str]:
    if not getattr(sys, "frozen", False):
        return [sys.executable, "-P", "-m", module]
    # Of the bundle's two programs, the one that is sure to have standard input and output.
    return [str(Path(sys.executable).with_stem("tutor")), FLAG, module]
