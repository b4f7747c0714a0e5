"""Automatic copies of the files that hold a teacher's own work beside the database."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from tutor.base.atomic import save_privately, writing_to
from tutor.base.errors import TutorError
from tutor.base.own_files import BACKUPS, TEACHERS_FILES
from tutor.base.privacy import make_private_folder
from tutor.base.textfile import read_text
from tutor.store.backup_series import Backup, Series, stamp

_MAX_BYTES = 20 * 2**20


@dataclass(frozen=True)
class Restored:
    path: Path
    backup: Backup
    aside: Path | None  # where the damaged file went


def back_up_files(folder: Path, now: datetime) -> None:
    """Each that is whole and has changed. A failure is left for the next time."""
    for path, series in _files(folder):
        with suppress(OSError, TutorError):
            data, latest = path.read_bytes(), series.newest_first()[:1]
            if not any(one.path.read_bytes() == data for one in latest) and _is_whole(path):
                make_private_folder(series.folder)
                save_privately(series.next_path(now), data)
                series.thin(now)


def restore_files(folder: Path, now: datetime) -> list[Restored]:
    """Each that is missing or damaged, from its latest whole copy."""
    restored = []
    for path, series in _files(folder):
        whole = (one for one in series.newest_first() if _is_whole(one.path))
        if not _is_whole(path) and (backup := next(whole, None)):
            aside = path.with_name(f"{path.name}-damaged-{stamp(now)}") if path.exists() else None
            with writing_to(path):
                if aside:
                    save_privately(aside, path.read_bytes())
                save_privately(path, backup.path.read_bytes())
            restored.append(Restored(path, backup, aside))
    return restored


def _files(folder: Path) -> Iterator[tuple[Path, Series]]:
    for name in TEACHERS_FILES:
        path = folder / name
        yield path, Series(folder / BACKUPS, path.stem, path.suffix)


def _is_whole(path: Path) -> bool:
    try:
        json.loads(read_text(path, _MAX_BYTES))
    except (TutorError, ValueError, RecursionError):
        return False
    return True
