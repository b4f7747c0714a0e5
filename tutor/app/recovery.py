"""Backups as the front ends need them."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.app.exam_date import date_text
from tutor.errors import TutorError
from tutor.messages import Messages
from tutor.store.location import DATABASE_NAME

if TYPE_CHECKING:
    from tutor.store.backups import Backup, Backups


def is_damage(failure: TutorError) -> bool:
    return failure.key in ("store.damaged", "store.failed")


def backups_in(folder: Path) -> "Backups":
    from tutor.store.backups import Backups
    from tutor.store.database import Database

    return Backups(Database(folder / DATABASE_NAME))


def when_taken(backup: "Backup", say: Messages) -> str:
    local: datetime = backup.taken_at.astimezone()
    return f"{date_text(local.date(), say)}, {local:%H:%M}"
