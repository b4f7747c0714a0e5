"""Runs commands, each in a fork of itself that is killed just before its nth change to a disk or a server."""

import json
import os
import signal
import sys
import tempfile
from itertools import count

from sqlalchemy import Engine, event

from tutor.cli import classes, password, quiz, report, roster  # noqa: F401, so that each fork has them
from tutor.cli.main import main


def run(arguments, variables, typed, kill_at):
    steps = count(1)

    def step():
        if next(steps) == kill_at:
            os.kill(os.getpid(), signal.SIGKILL)

    def before(connection, cursor, statement, *_):
        on_the_server = connection.dialect.name == "postgresql" and not statement.lower().startswith(
            ("select", "show")
        )
        if on_the_server or statement == "BEGIN IMMEDIATE":
            step()

    event.listen(Engine, "before_cursor_execute", before)
    sys.addaudithook(lambda name, _: step() if name in ("os.rename", "os.remove", "os.rmdir") else None)
    os.environ.update(variables)
    sys.stdin = typed
    main(arguments)


if __name__ == "__main__":
    for line in sys.stdin:
        request = json.loads(line)
        with tempfile.TemporaryFile("w+") as typed, tempfile.TemporaryFile("w+") as output:
            typed.write(request.pop("typed"))
            typed.seek(0)
            if not (child := os.fork()):
                os.dup2(output.fileno(), 1)
                os.dup2(output.fileno(), 2)
                try:
                    run(**request, typed=typed)
                except SystemExit as end:
                    os._exit(end.code or 0)
                os._exit(70)
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            output.seek(0)
            print(json.dumps([status, output.read()]), flush=True)
