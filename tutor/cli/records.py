"""Goes through a file of one JSON object a line. A faulty line is named, and the others are still done."""

import sys
from collections.abc import Callable
from pathlib import Path

import click

from tutor.base.errors import FaultyInput
from tutor.base.messages import Messages
from tutor.base.textfile import read_stream, read_text
from tutor.cli.output import print_json
from tutor.logic.problem_file import numbered_lines, read_record


def for_each_record(
    file: Path,
    max_bytes: int,
    handle: Callable[[dict[str, object], object], None],
    as_json: bool,
    say: Messages,
) -> None:
    """`handle` also gets a name for the record: its id, or else its line. The file - is standard input."""
    if str(file) == "-":
        source = say("logic.standard_input")
        text = read_stream(sys.stdin.buffer, source, max_bytes)
    else:
        source, text = str(file), read_text(file, max_bytes)
    faulty = False
    for number, line in numbered_lines(text):
        identifier = None
        try:
            record = read_record(line)
            identifier = record.get("id")
            handle(record, say("logic.line", line=number) if identifier is None else identifier)
        except FaultyInput as fault:
            faulty = True
            error = say("logic.at_line", file=source, line=number, fault=fault.text(say))
            if as_json:
                print_json({"id": identifier, "error": error})
            click.echo(error, err=True)
    if faulty:
        raise SystemExit(FaultyInput.exit_status)
