"""Backups as the front ends need them."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.app.text.dates import date_text
from tutor.base.errors import TutorError
from tutor.base.local_time import local
from tutor.base.location import DATABASE_NAME
from tutor.base.messages import Messages

if TYPE_CHECKING:
    from tutor.store.backup_series import Backup
    from tutor.store.backups import Backups
    from tutor.store.file_backups import Restored


def is_damage(failure: TutorError) -> bool:
    return failure.key in ("store.damaged", "store.lost", "store.failed")


def backups_in(folder: Path) -> "Backups":
    from tutor.store.backups import Backups
    from tutor.store.database import Database

    return Backups(Database(folder / DATABASE_NAME))


def restore(folder: Path, backup: "Backup", now: datetime) -> list["Restored"]:
    """The database, and then each of the teacher's files that went with it."""
    from tutor.store.file_backups import Restored, restore_files

    aside = backups_in(folder).recover(backup, now)
    return [Restored(folder / DATABASE_NAME, backup, aside), *restore_files(folder, now)]


def when_taken(backup: "Backup", say: Messages) -> str:
    taken = local(backup.taken_at)
    return f"{date_text(taken.date(), say)}, {taken:%H:%M}"
