"""`tutor class`."""

import os

import click

from tutor.app.classes.passwords import is_strong, passphrase, require_strong
from tutor.app.text.classes import survey_lines
from tutor.base.messages import Messages
from tutor.cli.options import language_option
from tutor.cli.output import is_typed_at
from tutor.cli.wiring import PASSWORD_VARIABLE, given_password, new_password, progress_shown, synchronised


@click.group("class")
def command() -> None:
    """Make a class, or move it."""


@command.command()
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@click.option("--empty", is_flag=True, help="Leave out this computer's list and work.")
@click.option("--yes", is_flag=True, help="Do not ask.")
@language_option
def create(dry_run: bool, empty: bool, yes: bool, messages: Messages) -> None:
    """Make a class in the class folder or on the server, or upgrade one of the first release.

    Prints the recovery code.
    """
    with synchronised(messages) as services:
        founding, link = services.founding, services.sharing.link
        with progress_shown(services, messages):
            survey = founding.survey(link, with_local=not empty)
        password = _password_so_far(survey.guards != (), messages)
        held = founding.existing(link, password) if password else None
        if held is None:
            survey.check(password)
        else:
            founding.require_unfinished(survey, held)
        click.echo("\n".join(line.text(messages) for line in survey_lines(survey)), err=True)
        if dry_run:
            click.echo(messages("teacher.import.dry_run"), err=True)
            return
        if not yes and is_typed_at():
            click.confirm(messages("classes.create.go_on"), err=True, abort=True)
        if held is None and not is_strong(password):
            why = "classes.weak_password" if password else "classes.create.choose"
            click.echo(messages(why, example=passphrase(messages.lang)), err=True)
            require_strong(password := new_password(messages), messages.lang)
            held = founding.existing(link, password)
        with progress_shown(services, messages):
            code = founding.found(survey, password, held).recovery_code
    click.echo(messages("classes.create.done_command" if code else "classes.create.taken_in"), err=True)
    if code:
        click.echo(messages("teacher.code.about"), err=True)
        click.echo(code)


def _password_so_far(needed: bool, say: Messages) -> str:
    """A class that has had none is asked for a new one, twice."""
    return given_password(say) if needed else os.environ.get(PASSWORD_VARIABLE, "")


@command.command()
@language_option
def move(messages: Messages) -> None:
    """Copy a class that this computer holds to the folder or server that is now set."""
    with synchronised(messages) as services:
        password = given_password(messages)
        with progress_shown(services, messages):
            services.classes.move_here(password)
        if services.sharing.problems:
            raise services.sharing.problems[0]
