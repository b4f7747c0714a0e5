"""`tutor restore`."""

import click

from tutor.app.clock import system_clock
from tutor.app.recovery import backups_in, when_taken
from tutor.cli.options import language_option
from tutor.errors import TutorError
from tutor.messages import Messages
from tutor.store.database import Database
from tutor.store.formats import is_damaged
from tutor.store.location import DATABASE_NAME, data_folder


@click.command()
@language_option
def command(messages: Messages) -> None:
    """Set a damaged results file aside, and put the latest good backup in its place."""
    folder = data_folder()
    if not is_damaged(Database(folder / DATABASE_NAME)):  # or anyone could turn the results back
        raise TutorError("store.not_damaged", path=folder / DATABASE_NAME)
    backups = backups_in(folder)
    if (backup := backups.latest_good()) is None:
        raise TutorError("store.no_backup", folder=folder)
    aside = backups.recover(backup, system_clock())
    click.echo(messages("store.restored", when=when_taken(backup, messages), aside=aside), err=True)
