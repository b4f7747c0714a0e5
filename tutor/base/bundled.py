"""Where the data folders that ship with the tutor are."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parents[1]


def bundled(folder: Literal["i18n", "resources", "templates"]) -> Path:
    """A wheel carries the folders inside the package; a clone has them beside it."""
    packaged = _PACKAGE / "_data" / folder
    return packaged if packaged.is_dir() else _PACKAGE.parent / folder
