"""The commands of `tutor roster` that act on whole classes."""

from collections.abc import Sequence

import click

from tutor.app.teacher import years
from tutor.base.errors import TutorError
from tutor.base.messages import Message, Messages
from tutor.cli.options import json_option, language_option
from tutor.cli.output import print_json
from tutor.cli.wiring import teacher_area

class_option = click.option("--class", "name", metavar="CLASS", required=True, help="The class.")
yes_option = click.option("--yes", is_flag=True, help="Do not ask.")


@click.command()
@json_option
@language_option
def classes(as_json: bool, messages: Messages) -> None:
    """Show every class, the archived ones too."""
    with teacher_area(messages) as area:
        school = years.school_of(area)
    for one in school.classes:
        if as_json:
            print_json({"class": one.name, "students": one.students, "archived": one.archived})
        else:
            click.echo(f"{one.name} · {one.text(messages)}")
    if not school.classes:
        click.echo(messages("years.none"), err=True)


@click.command("rename-class")
@class_option
@click.option("--to", metavar="NAME", required=True, help="The new name.")
@language_option
def rename_class(name: str, to: str, messages: Messages) -> None:
    """Rename a class. Its assignments follow it."""
    with teacher_area(messages) as area:
        years.carry_out(area, plan := years.renaming(years.school_of(area), name, to))
    _tell(plan.lines, messages)


@click.command("archive-class")
@class_option
@language_option
def archive_class(name: str, messages: Messages) -> None:
    """Archive a class with its assignments, and free its name."""
    with teacher_area(messages) as area:
        years.carry_out(area, plan := years.archiving(years.school_of(area), name))
    _tell(plan.lines, messages)


@click.command()
@click.option("--class", "names", metavar="CLASS", multiple=True, help="Only this class; may be repeated.")
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@yes_option
@language_option
def promote(names: tuple[str, ...], dry_run: bool, yes: bool, messages: Messages) -> None:
    """Begin a school year: 4A becomes 5A, and 5A is archived."""
    with teacher_area(messages) as area:
        plan = years.promoting(area, years.school_of(area), messages, names)
        _tell(plan.lines, messages)
        if dry_run:
            click.echo(messages("teacher.import.dry_run"), err=True)
        elif yes or click.confirm(messages("years.promote.ask"), err=True, abort=True):
            years.carry_out(area, plan)


@click.command()
@language_option
def undo(messages: Messages) -> None:
    """Undo the last renaming, promotion or archiving of classes."""
    with teacher_area(messages) as area:
        years.undo(area, school := years.school_of(area))
    _tell(years.undoing(school), messages)


@click.command("erase-classes")
@click.option("--class", "names", metavar="CLASS", multiple=True, help="Only this class; may be repeated.")
@click.option("--until", metavar="YEAR", type=int, help="Every class archived in that year or before.")
@yes_option
@language_option
def erase_classes(names: tuple[str, ...], until: int | None, yes: bool, messages: Messages) -> None:
    """Erase archived classes, with all their students' data. This cannot be undone."""
    if bool(names) == (until is not None):
        raise TutorError("years.erase.which")
    with teacher_area(messages) as area:
        school = years.school_of(area)
        old = list(dict.fromkeys(map(school.named, names))) if until is None else school.archived_until(until)
        warning = years.erasing(old).text(messages)
        if yes or click.confirm(warning, err=True, abort=True):
            years.erase(area, school, old)
    click.echo(messages("years.erase.done", names=", ".join(one.name for one in old)))


def _tell(lines: Sequence[Message], say: Messages) -> None:
    click.echo("\n".join(line.text(say) for line in lines))


COMMANDS = (classes, rename_class, archive_class, promote, undo, erase_classes)
