"""`tutor handin`: carries a student's work from one computer to another."""

from pathlib import Path

import click

from tutor.app.teacher.students import class_list, doubts
from tutor.base.messages import Messages
from tutor.base.windows import IS_WINDOWS
from tutor.cli.options import language_option
from tutor.cli.wiring import no_card_option, sign_in, synchronised, teacher_area


@click.group()
def command() -> None:
    """Export a student's work, or import hand-in files."""


@command.command()
@click.option("--student", metavar="NAME", required=True, help="A name or an id.")
@click.option(
    "--output", metavar="FILE", required=True, type=click.Path(path_type=Path), help="Such as giulia.ltwork."
)
@no_card_option
@language_option
def export(student: str, output: Path, no_card: bool, messages: Messages) -> None:
    """Write all of a student's work to one file."""
    with synchronised(messages) as services:
        theirs, profile = sign_in(services, student, messages, no_card=no_card, may_create=False)
        theirs.homework.hand_in(profile, output)
    click.echo(messages("homework.sealed" if theirs.cardholder else "homework.contents"), err=True)


@command.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@language_option
def import_files(files: tuple[Path, ...], messages: Messages) -> None:
    """Take in hand-in FILES, or every one in a folder. Order and repetition make no difference."""
    if IS_WINDOWS:  # whose shells leave *.ltwork as it is
        files = tuple(
            found
            for one in files
            for found in sorted(one.parent.glob(one.name) if "*" in one.name else ()) or [one]
        )
    with teacher_area(messages) as area:
        collected, unsure = area.collect(files), doubts(class_list(area))
    for one in collected:
        click.echo(one.text(messages), err=bool(one.fault))
    for doubt in (doubt for doubt in unsure if doubt.student in [one.student for one in collected]):
        candidates = "; ".join(
            f"{one.name} ({one.class_name or messages('teacher.no_class')}, {one.id})"
            for one in doubt.candidates
        )
        key = "teacher.doubt.command" if candidates else "teacher.doubt.unknown"
        click.echo(
            messages(key, name=doubt.student.name, id=doubt.student.id, candidates=candidates), err=True
        )
    raise SystemExit(max((one.fault.exit_status for one in collected if one.fault), default=0))
