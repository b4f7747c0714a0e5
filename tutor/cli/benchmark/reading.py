"""How `tutor games bench` and `tutor games score` read their records and tell of faulty lines."""

from collections.abc import Sequence
from pathlib import Path

import click

from tutor.base.errors import FaultyInput
from tutor.base.messages import Messages
from tutor.games.benchmark.record_file import Record, read_records

MOST_FAULTS_SHOWN = 20
FILE = click.Path(path_type=Path, readable=False)  # our own readers say what is wrong, in the user's language


def usable_records(path: Path, say: Messages) -> tuple[list[Record], bool]:
    """Also whether any line was faulty."""
    faults: list[FaultyInput] = []
    records = read_records(path, faults)
    tell_faults(faults, say)
    if not records:
        raise FaultyInput("bench.no_records", path=path)
    return records, bool(faults)


def tell_faults(faults: Sequence[FaultyInput], say: Messages) -> None:
    for fault in faults[:MOST_FAULTS_SHOWN]:
        click.echo(fault.text(say), err=True)
    if faults:
        click.echo(say("bench.lines_left_out", count=len(faults)), err=True)
