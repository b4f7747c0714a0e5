"""How often `tutor read` is right, silent or wrong, and how long it takes.

    python -m benchmarks.reader [--count N] [--seed S] [--show] [FILE...]

With no FILE: generated questions read back from their text alone, then the outside data. A FILE has lines
of `tutor read`, each with its key as `expected`: a letter, positions from 0, or a verdict.
"""

import argparse
import json
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median
from string import ascii_uppercase

from benchmarks.critic import DATA, records
from tutor.assistant.unaided import read_unaided
from tutor.base.errors import FaultyInput

TOPICS = ("conditionals", "necessary-sufficient", "negation", "syllogisms")


def pasted(text, options):
    return "\n".join(
        [text, *(f"{letter}) {one}" for letter, one in zip(ascii_uppercase, options, strict=False))]
    )


def generated(topic, lang, count, seed):
    call = f"generate --json --topic {topic} --lang {lang} --count {count} --seed {seed}".split()
    printed = subprocess.run([sys.executable, "-m", "tutor", *call], capture_output=True, check=True).stdout
    for one in map(json.loads, printed.splitlines()):
        key = [at for at, option in enumerate(one["options"]) if option["correct"]]
        text = pasted(one["text"], [option["text"] for option in one["options"]])
        yield {"id": one["id"], "text": text, "expected": key}


def outside(data):
    if not data.is_dir():
        print(f"{data} is absent, so there are no figures for the outside data.", file=sys.stderr)
        return
    items = [
        {"id": one["id"], "text": pasted(one["text"], one["answers"]), "expected": [one["label"]]}
        for one in records(data / "admission-items-it.jsonl")
    ]
    formal = {one["id"] for one in records(data / "exam-forms.jsonl")}
    yield "admission, with formulas", [one for one in items if f"admission-{one['id']}" in formal]
    yield "admission, all", items
    for name in ("folio", "proofwriter"):
        arguments = records(data / f"{name}.jsonl")
        yield (
            name,
            [
                {**one, "text": "\n".join([*one["premises_text"], one["conclusion_text"]])}
                for one in arguments
            ],
        )


def key_of(expected):
    if isinstance(expected, str):
        return (ascii_uppercase.index(expected.upper()),) if len(expected) == 1 else expected
    return (expected,) if isinstance(expected, int) else expected and tuple(expected)


def measure(name, questions, show):
    counts, seconds = Counter(), []
    for one in questions:
        start = time.process_time()
        try:
            read = read_unaided(one["text"], "it")
            outcome, why, unread = read.outcome, read.obstacle, read.unread
        except FaultyInput:
            outcome, why, unread = None, "limit", ()
        seconds.append(time.process_time() - start)
        result = (
            "unread" if outcome is None else "right" if outcome == key_of(one.get("expected")) else "wrong"
        )
        counts.update([result, why])
        if result == "wrong" or (show and outcome is None):
            print(f"{result} {one['id']}: {outcome or why} {' | '.join(unread)}", file=sys.stderr)
    row = (name, len(seconds), counts["right"], counts["unread"], counts["doubt"], counts["wrong"])
    print("| " + " | ".join(map(str, row)) + f" | {1000 * median(seconds):.0f} | {1000 * max(seconds):.0f} |")
    return counts["wrong"]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--count", type=int, default=100, help="generated, for each topic and language")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--show", action="store_true", help="also name what goes unread")
    given = parser.parse_args()
    sets = [(path.name, records(path)) for path in given.files]
    if not sets:
        for lang in ("it", "en") if given.count else ():
            drawn = [one for topic in TOPICS for one in generated(topic, lang, given.count, given.seed)]
            sets.append((f"generated, {lang}", drawn))
        sets += outside(given.data)
    print(
        "| Questions | Number | Right | Unread | of which asked | Wrong | Median ms | Slowest ms |\n"
        + "|---" * 8
        + "|"
    )
    sys.exit(bool(sum([measure(name, questions, given.show) for name, questions in sets])))


if __name__ == "__main__":
    main()
