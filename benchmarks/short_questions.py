"""Prints the shortest questions of a data set, for `tutor ask` with a slow model.

    python -m benchmarks.short_questions FILE COUNT > short.jsonl

The verdicts take turns, and no story is used twice.
"""

import json
import sys
from itertools import cycle, islice
from pathlib import Path


def shortest(records, count):
    left = sorted(records, key=lambda one: len(" ".join([*one["premises_text"], one["conclusion_text"]])))
    for verdict in islice(cycle(("true", "false", "uncertain")), count):
        yield (chosen := next(one for one in left if one["expected"] == verdict))
        left = [one for one in left if one["premises_text"] != chosen["premises_text"]]


if __name__ == "__main__":
    lines = Path(sys.argv[1]).read_text("utf-8").splitlines()
    for record in shortest(map(json.loads, lines), int(sys.argv[2])):
        print(json.dumps(record))
