"""Backups as the front ends need them."""

from datetime import datetime
from pathlib import Path

from tutor.app.dates import date_text
from tutor.base.local_time import local
from tutor.base.location import DATABASE_NAME
from tutor.base.messages import Message, Messages
from tutor.store.backup_series import Backup
from tutor.store.backups import Backups
from tutor.store.database import Database
from tutor.store.file_backups import Restored, restore_files


def backups_in(folder: Path) -> Backups:
    return Backups(Database(folder / DATABASE_NAME))


def restore(folder: Path, backup: Backup, now: datetime) -> list[Restored]:
    """The database, and then each of the teacher's files that went with it."""
    aside = backups_in(folder).recover(backup, now)
    return [Restored(folder / DATABASE_NAME, backup, aside), *restore_files(folder, now)]


def restored_text(restored: list[Restored], say: Messages) -> list[Message]:
    lines = []
    for one in restored:
        lines.append(Message("store.restored", path=one.path, when=when_taken(one.backup, say)))
        lines += [Message("store.recovery.aside", aside=one.aside)] if one.aside else []
    return lines


def advice(folder: Path, say: Messages) -> str:
    backup = backups_in(folder).latest_good()
    return say("store.restore_command", when=when_taken(backup, say)) if backup else ""


def when_taken(backup: Backup, say: Messages) -> str:
    taken = local(backup.taken_at)
    return f"{date_text(taken.date(), say)}, {taken:%H:%M}"
