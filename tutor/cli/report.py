"""`tutor report`."""

import unicodedata
from collections.abc import Iterator, Sequence

import click

from tutor.app.outcome_text import marked
from tutor.cli.options import json_option, language_option
from tutor.cli.output import print_json
from tutor.cli.wiring import teacher_area
from tutor.messages import Messages
from tutor.reports.overview import overview
from tutor.store.records import Student, Tally


@click.command()
@json_option
@language_option
def command(as_json: bool, messages: Messages) -> None:
    """Show each student's results."""
    with teacher_area(messages, everything=True) as area:
        results = overview(area.store)
    if as_json:
        for student, tally in results:
            print_json(_record(student, tally))
    elif results:
        click.echo("\n".join(_table(results, messages)))
    else:
        click.echo(messages("terminal.no_students"), err=True)


def _record(student: Student, tally: Tally) -> dict[str, object]:
    return {
        "student": student.name,
        "student_id": student.id,
        "class": student.class_name,
        "questions": tally.questions,
        "first_try": tally.first_try,
        "failed_attempts": tally.failed_attempts,
        "three_option_questions": tally.three_option_questions,
        "three_option_first_try": tally.three_option_first_try,
    }


def _table(results: Sequence[tuple[Student, Tally]], messages: Messages) -> Iterator[str]:
    rows = [
        [
            messages("terminal.column.student"),
            messages("terminal.column.questions"),
            messages("terminal.column.first_try"),
            messages("terminal.column.failed_attempts"),
        ]
    ]
    for student, tally in results:
        name = f"{student.name} ({student.class_name})" if student.class_name else student.name
        first_try = f"{tally.first_try} ({tally.percent}%)" if tally.questions else "-"
        rows.append(
            [name, marked(str(tally.questions), tally, messages), first_try, str(tally.failed_attempts)]
        )
    name_width, *widths = (max(map(_cells, column)) for column in zip(*rows, strict=True))
    for name, *numbers in rows:
        padded = name + " " * (name_width - _cells(name))
        yield "  ".join([padded, *map(str.rjust, numbers, widths)])


def _cells(text: str) -> int:
    """The width in a terminal, where a Chinese character takes two cells."""
    spacing = (sign for sign in text if not unicodedata.combining(sign))
    return sum(2 if unicodedata.east_asian_width(sign) in "WF" else 1 for sign in spacing)
