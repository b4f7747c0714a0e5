"""`tutor restore`."""

import click

from tutor.app.recovery import backups_in, restore, restored_text
from tutor.base.clock import system_clock
from tutor.base.errors import TutorError
from tutor.base.location import DATABASE_NAME, data_folder
from tutor.base.messages import Messages
from tutor.cli.options import language_option
from tutor.store.database import Database
from tutor.store.file_backups import restore_files
from tutor.store.formats import is_blank, is_damaged


@click.command()
@language_option
def command(messages: Messages) -> None:
    """Put the latest good backup in place of results, templates or exam presets that are damaged or lost."""
    folder, now = data_folder(), system_clock()
    database, backup = Database(folder / DATABASE_NAME), backups_in(folder).latest_good()
    if (damaged := is_damaged(database)) and not backup:
        raise TutorError("store.no_backup", folder=folder)
    # Never over a sound database, or anyone could turn the results back.
    if backup and (damaged or is_blank(database)):
        restored = restore(folder, backup, now)
    elif not (restored := restore_files(folder, now)):
        raise TutorError("store.not_damaged", path=database.path)
    click.echo("\n".join(line.text(messages) for line in restored_text(restored, messages)), err=True)
