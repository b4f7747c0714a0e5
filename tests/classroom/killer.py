"""Runs commands, each in a process that is killed just before its nth change to a disk or a server."""

import json
import multiprocessing
import os
import sys
import tempfile
from itertools import count
from pathlib import Path

from sqlalchemy import Engine, event

from tutor.cli import classes, password, quiz, report, roster  # noqa: F401, so that a fork has them
from tutor.cli.main import main

KILLED = 9


def run(arguments, variables, typed, kill_at, output):
    steps = count(1)

    def step():
        if next(steps) == kill_at:
            os.kill(os.getpid(), KILLED)

    def before(connection, cursor, statement, *_):
        on_the_server = connection.dialect.name == "postgresql" and not statement.lower().startswith(
            ("select", "show")
        )
        if on_the_server or statement == "BEGIN IMMEDIATE":
            step()

    event.listen(Engine, "before_cursor_execute", before)
    sys.addaudithook(lambda name, _: step() if name in ("os.rename", "os.remove", "os.rmdir") else None)
    os.environ.update(variables)
    with typed.open(encoding="utf-8") as sys.stdin, output.open("wb") as written:
        os.dup2(written.fileno(), 1)
        os.dup2(written.fileno(), 2)
        main(arguments)


if __name__ == "__main__":
    processes = multiprocessing.get_context("fork" if hasattr(os, "fork") else "spawn")
    with tempfile.TemporaryDirectory() as folder:
        files = {name: Path(folder, name) for name in ("typed", "output")}
        for line in sys.stdin:
            request = json.loads(line)
            files["typed"].write_text(request["typed"], "utf-8")
            (child := processes.Process(target=run, kwargs=request | files)).start()
            child.join()
            print(json.dumps([abs(child.exitcode), files["output"].read_text("utf-8")]), flush=True)
