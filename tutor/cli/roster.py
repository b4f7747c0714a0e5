"""`tutor roster`: the class list."""

from pathlib import Path
from typing import get_args

import click

from tutor.app.outputs import check_output, save_output
from tutor.app.teacher import cards, roster, students
from tutor.app.teacher.results import class_named
from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.cli.options import json_option, language_option
from tutor.cli.output import print_json
from tutor.cli.school_year import COMMANDS, yes_option
from tutor.cli.wiring import teacher_area
from tutor.rosters.model import Order
from tutor.rosters.reading import read_class_list

student_option = click.option("--student", metavar="NAME", required=True, help="A name or an id.")


@click.group(commands=COMMANDS)
def command() -> None:
    """Import, list and change the class list."""


@command.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@click.option("--order", type=click.Choice(get_args(Order)), help="How a single column of names runs.")
@click.option("--move", is_flag=True, help="Take a listed name in another class for the same student.")
@json_option
@language_option
def import_list(
    file: Path, dry_run: bool, order: Order | None, move: bool, as_json: bool, messages: Messages
) -> None:
    """Add the students in FILE: CSV, a spreadsheet or a web page. Those already listed stay as they are."""
    with teacher_area(messages) as area:
        read = read_class_list(file, order)
        changes = (roster.preview if dry_run else roster.apply)(area, read.entries, moving=move)
    for change in changes:
        if as_json:
            entry = change.entry
            fields = {"name": entry.name, "class": entry.class_name, "effect": change.effect}
            print_json({**fields, "surname": entry.surname or None, "doubtful": bool(change.doubts)})
        else:
            click.echo(change.text(messages))
    doubts = [doubt for change in changes for doubt in change.doubts]
    remarks = [
        *(note.text(messages) for note in (*read.notes, *doubts)),
        *([messages("teacher.check.in_terminal")] if doubts else []),
        roster.summary_text(changes, messages),
    ]
    click.echo("\n".join([*remarks, *([messages("teacher.import.dry_run")] if dry_run else [])]), err=True)


@command.command("list")
@click.option("--archived", is_flag=True, help="Include archived students.")
@json_option
@language_option
def list_students(archived: bool, as_json: bool, messages: Messages) -> None:
    """Show every profile, the given name first."""
    with teacher_area(messages) as area:
        everyone = students.class_list(area, archived_too=archived)
    for one in everyone:
        if as_json:
            print_json(
                {
                    "name": one.name,
                    "class": one.class_name,
                    "student_id": one.id,
                    "listed": one.listed,
                    "archived": one.archived,
                    "surname": one.surname or None,
                }
            )
        else:
            click.echo(f"{one.id}  {one.name} · {one.class_name or messages('teacher.no_class')}")
    if not everyone:
        click.echo(messages("teacher.students.none"), err=True)


@command.command()
@student_option
@click.option("--name", help="The new name.")
@click.option("--surname", help="Which words of the name are the surname.")
@click.option("--class", "class_name", help="The new class; empty for none.")
@click.option(
    "--archive/--unarchive", default=None, help="Hide the student and keep their results, or undo that."
)
@click.option("--reset-pin", is_flag=True, help="Remove the student's PIN.")
@click.option("--add-to-list", is_flag=True, help="Say that this profile is a student of its own.")
@click.option("--new-code", is_flag=True, help="Replace the student's card. Prints the new code.")
@language_option
def edit(
    student: str,
    name: str | None,
    surname: str | None,
    class_name: str | None,
    archive: bool | None,
    reset_pin: bool,
    add_to_list: bool,
    new_code: bool,
    messages: Messages,
) -> None:
    """Rename or archive a student, remove their PIN, or replace their card."""
    with teacher_area(messages) as area:
        found = students.find(area, student)
        if (name, surname, class_name) != (None, None, None):
            students.rename(
                area,
                found,
                found.name if name is None else name,
                found.class_name or "" if class_name is None else class_name,
                surname,
            )
        if archive is not None:
            students.archive(area, found, archive)
        if reset_pin:
            students.reset_pin(area, found)
        if add_to_list:
            students.add_to_list(area, found)
        if new_code:
            click.echo(cards.replace_card(area, found).code)


@command.command("cards")
@click.option("--class", "class_name", metavar="CLASS", help="One class (default: all).")
@click.option(
    "--pdf", "pdf_file", type=click.Path(path_type=Path), help="Write the cards to print and cut out."
)
@json_option
@language_option
def list_cards(class_name: str | None, pdf_file: Path | None, as_json: bool, messages: Messages) -> None:
    """Show each listed student's code."""
    if as_json and pdf_file:
        raise TutorError("results.one_format")
    if pdf_file:
        check_output(pdf_file)
    with teacher_area(messages) as area:
        found = cards.cards(area, class_name and class_named(area, class_name))
    if not found:
        click.echo(messages("teacher.students.none"), err=True)
    elif pdf_file:
        save_output(pdf_file, _cards_pdf(found, messages))
        click.echo(messages("results.saved", path=pdf_file), err=True)
    for card in () if pdf_file else found:
        one = card.student
        if as_json:
            print_json({"name": one.name, "class": one.class_name, "student_id": one.id, "code": card.code})
        else:
            click.echo(f"{card.code}  {one.name} · {one.class_name or messages('teacher.no_class')}")


def _cards_pdf(found: list[cards.Card], say: Messages) -> bytes:
    from tutor.exports.cards import cards_pdf  # noqa: PLC0415
    from tutor.exports.look import start_without_display  # noqa: PLC0415

    start_without_display()
    return cards_pdf(found, say)


@command.command()
@student_option
@click.option("--into", metavar="NAME", required=True, help="The profile that stays.")
@language_option
def merge(student: str, into: str, messages: Messages) -> None:
    """Make two profiles one."""
    with teacher_area(messages) as area:
        students.merge(area, students.find(area, student), students.find(area, into))


@command.command()
@student_option
@language_option
def unmerge(student: str, messages: Messages) -> None:
    """Undo a merge: give the profile that went its own work back."""
    with teacher_area(messages) as area:
        students.unmerge(area, students.find_merged(area, student))


@command.command()
@student_option
@yes_option
@language_option
def erase(student: str, yes: bool, messages: Messages) -> None:
    """Erase a student and all their data. This cannot be undone."""
    with teacher_area(messages) as area:
        found = students.find(area, student)
        if yes or click.confirm(messages("teacher.erase.warning", name=found.name), err=True, abort=True):
            students.erase(area, found)
