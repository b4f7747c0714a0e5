"""The child of `workbook_guard`: limits itself, then reads."""

import os
import pickle
import sys
import threading
import time

from tutor.base.child_limits import limit_memory, memory_in_use
from tutor.base.errors import TutorError
from tutor.rosters.limits import MAX_WORKBOOK_MEMORY
from tutor.rosters.workbook import tables_of


def _watch() -> None:
    while memory_in_use() <= MAX_WORKBOOK_MEMORY:
        time.sleep(0.02)
    os._exit(1)


def main() -> None:
    threading.Thread(target=_watch, daemon=True).start()
    limit_memory(MAX_WORKBOOK_MEMORY)
    outcome: object
    try:
        outcome = tables_of(*pickle.load(sys.stdin.buffer))
    except TutorError as fault:
        outcome = fault
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    main()
