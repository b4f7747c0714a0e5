"""`tutor report`."""

import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from tutor.app.outputs import save_output
from tutor.app.teacher import results
from tutor.app.teacher.area import TeacherArea
from tutor.app.teacher.results_csv import class_csv, record_of
from tutor.app.teacher.results_document import class_document, student_document
from tutor.app.text.outcomes import marked
from tutor.base.errors import TutorError
from tutor.base.local_time import local_day
from tutor.base.messages import Messages
from tutor.cli.options import json_option, language_option
from tutor.cli.output import print_json
from tutor.cli.wiring import teacher_area
from tutor.reports.classroom.class_report import ClassReport
from tutor.reports.classroom.scope import Period, Scope
from tutor.store.identities import name_key
from tutor.store.records import Student, Tally

_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)


@click.command()
@json_option
@click.option("--csv", "csv_file", type=_FILE, help="Write a row per student, for Excel.")
@click.option("--pdf", "pdf_file", type=_FILE, help="Write a report to print: of the class, or of --student.")
@click.option("--class", "class_name", metavar="CLASS", help="One class (default: all).")
@click.option("--student", metavar="NAME", help="One student, by name or id.")
@click.option("--from", "first", metavar="DAY", default="", help="The first day: 15/9/2026 or 2026-09-15.")
@click.option("--to", "last", metavar="DAY", default="", help="The last day.")
@language_option
def command(
    as_json: bool,
    csv_file: Path | None,
    pdf_file: Path | None,
    class_name: str | None,
    student: str | None,
    first: str,
    last: str,
    messages: Messages,
) -> None:
    """Show or export each student's results."""
    if sum(map(bool, (as_json, csv_file, pdf_file))) > 1:
        raise TutorError("results.one_format")
    with teacher_area(messages) as area:
        period = Period.typed(first, last, local_day(area.clock()))
        scope = Scope(class_name and results.class_named(area, class_name), period)
        report = results.of_class(area, scope) if student is None else results.of_one(area, student, scope)
        if path := csv_file or pdf_file:
            data = class_csv(report, None) if csv_file else _pdf(area, report, student is not None, messages)
            save_output(path, data)
            click.echo(messages("results.saved", path=path), err=True)
            return
    rows = sorted(report.rows, key=lambda row: (name_key(row.student.name), row.student.class_name or ""))
    if as_json:
        for row in rows:
            print_json(record_of(row))
    elif rows:
        click.echo("\n".join(_table([(row.student, row.figures.tally) for row in rows], messages)))
        if names := [row.student.name for row in rows if row.unverified]:
            click.echo(messages("results.unverified_of", names=", ".join(names)), err=True)
    else:
        click.echo(messages("terminal.no_students"), err=True)


def _pdf(area: TeacherArea, report: ClassReport, of_one: bool, say: Messages) -> bytes:
    from tutor.exports.look import start_without_display  # noqa: PLC0415
    from tutor.exports.report import pdf_of  # noqa: PLC0415

    start_without_display()
    if of_one:
        [row] = report.rows
        return pdf_of(student_document(results.of_student(area, row, report.scope.period), report.today, say))
    return pdf_of(class_document(report, results.hardest(area, report), say))


def _table(tallies: Sequence[tuple[Student, Tally]], messages: Messages) -> Iterator[str]:
    rows = [
        [
            messages("terminal.column.student"),
            messages("terminal.column.questions"),
            messages("terminal.column.first_try"),
            messages("terminal.column.failed_attempts"),
        ]
    ]
    for student, tally in tallies:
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
