"""A process that stores attempts as Giulia: python -m tests.store.writer FOLDER COUNT.

It says "ready" once its imports are done, starts when it has read a line, and prints each stored showing.
"""

import sys
from pathlib import Path

from tests.store.samples import new_student, record
from tutor.store.store import open_store

print("ready", flush=True)
sys.stdin.readline()
store = open_store(Path(sys.argv[1]))
student = new_student(store)
for _ in range(int(sys.argv[2])):
    print(record(store, student, [0]).id, flush=True)
