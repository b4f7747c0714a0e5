"""Runs `tutor` as a user would: in a process of its own."""

import json
import os
import subprocess
import sys

from tutor.model.question import LETTERS
from tutor.model.selection import Selection
from tutor.questions.library import load_library
from tutor.questions.stream import question_stream

TUTOR = [sys.executable, "-m", "tutor"]


def tutor(*arguments, typed=b"", before=(), stdout=subprocess.PIPE, **variables):
    done = subprocess.run(
        [*before, *TUTOR, *arguments],
        input=typed,
        stdout=stdout,
        stderr=subprocess.PIPE,
        env={**os.environ, **variables},
        check=False,
    )
    done.stdout, done.stderr = (
        (one or b"").decode().replace(os.linesep, "\n") for one in (done.stdout, done.stderr)
    )
    assert "Traceback" not in done.stderr
    return done


def report():
    return [json.loads(line) for line in tutor("report", "--json").stdout.splitlines()]


def marks(output):
    return "".join(line[0] for line in output.splitlines() if line.startswith(("✓", "✗")))


def seeded(count, seed=3, lang="en"):
    """The arguments of a quiz, and its questions."""
    arguments = ["quiz", "--student", "Giulia", "--count", str(count), "--seed", str(seed), "--lang", lang]
    return arguments, list(question_stream(load_library(), Selection(count=count, seed=seed), lang))


def right(question):
    return LETTERS[question.key]


def wrong(question):
    return LETTERS[(question.key + 1) % 5]
