"""Who else on the computer may open the tutor's files. On Windows, all take the data folder's rights."""

import stat
from contextlib import suppress
from pathlib import Path

from tutor.base.windows import IS_WINDOWS


def private_mode(folder: Path) -> int:
    """For a new file in the folder."""
    return 0o666 & ~_strangers(folder)


def make_private_folder(path: Path) -> None:
    path.mkdir(0o777 & ~_strangers(path.parent), exist_ok=True)


def close_to_others(path: Path, folder: Path) -> None:
    """Gives nobody a right that they lacked: what is read-only stays so."""
    with suppress(OSError):  # another user's file, or a disk without permissions
        mode = stat.S_IMODE(path.stat().st_mode)
        if mode & (strangers := _strangers(folder)):
            path.chmod(mode & ~strangers)


def _strangers(folder: Path) -> int:
    """The set-group-ID bit is how an administrator says that a folder belongs to a group."""
    if IS_WINDOWS:  # Python would shut a new folder to those whom an administrator has let into its parent
        return 0
    return stat.S_IRWXO if folder.stat().st_mode & stat.S_ISGID else stat.S_IRWXO | stat.S_IRWXG
