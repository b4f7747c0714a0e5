"""What the tutor keeps in the data folder. The folder may hold other things: the user can choose any."""

from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path

from tutor.base.location import DATABASE_NAME
from tutor.base.privacy import close_to_others

BACKUPS = "backups"
CLASSES = "classes"
TEACHERS_FILES = ("templates.json", "exams.json")
_NAMES = (
    f"{DATABASE_NAME}*",
    "tutor-damaged-*",
    BACKUPS,
    *(f"{name}*" for name in TEACHERS_FILES),
    "checked-programs.json",
    "class.json",
    CLASSES,
    "my-cards.json",
    "display.ini*",
    "experiment-????????-????-*.ltexp",
    "errors.log*",
    # Left by earlier releases. Were they not known, an upgraded folder would stay open to other accounts.
    "errors.old.log",
    "sync.lock",
)


def is_own(name: str) -> bool:
    """In any letter case, since Windows and macOS take TUTOR.DB for tutor.db."""
    return any(fnmatchcase(name.casefold(), pattern) for pattern in _NAMES)


def make_data_folder(folder: Path) -> None:
    folder.mkdir(0o700, parents=True, exist_ok=True)
    keep_private(folder)


def keep_private(folder: Path) -> None:
    """A folder that holds other things too stays as open as its owner made it."""
    with suppress(OSError):
        everything = list(folder.iterdir())
        own = [path for path in everything if is_own(path.name)]
        for path in [*own, folder] if len(own) == len(everything) else own:
            close_to_others(path, folder)
