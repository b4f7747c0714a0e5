"""Which class folder and which server this computer uses."""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path

from tutor.base import server_url
from tutor.base.atomic import save_privately, writing_to
from tutor.base.errors import TutorError
from tutor.base.own_files import make_data_folder
from tutor.base.preset import preset
from tutor.base.textfile import read_text

FILE_NAME = "class.json"
FORMAT = 1
VARIABLES = {"folder": "TUTOR_CLASS_FOLDER", "database_url": "TUTOR_DATABASE_URL"}
_MAX_BYTES = 2**16


@dataclass(frozen=True)
class ClassLink:
    folder: str = ""
    database_url: str = ""

    def __bool__(self) -> bool:
        return bool(self.folder or self.database_url)

    @property
    def server_shown(self) -> str:
        return server_url.shown(self.database_url)


def stored_link(data_folder: Path) -> ClassLink:
    path = data_folder / FILE_NAME
    if not os.path.isfile(path):  # noqa: PTH113, since it never raises
        return ClassLink()
    try:
        data = json.loads(read_text(path, _MAX_BYTES))
        if data["format"] == FORMAT:
            return ClassLink(*((data.get(name) or "").strip() for name in VARIABLES))
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as problem:
        raise TutorError("sharing.bad_link_file", path=path) from problem
    raise TutorError("store.newer", path=path)


def link_in_force(data_folder: Path) -> ClassLink:
    stored, imposed = asdict(stored_link(data_folder)), asdict(imposed_link())
    return ClassLink(*(imposed[name] or stored[name] for name in VARIABLES))


def imposed_link() -> ClassLink:
    """By the environment, or else by the administrator's preset. The window cannot change it."""
    chosen = preset()
    defaults = (chosen.class_folder, chosen.database_url)
    return ClassLink(
        *(
            os.environ.get(name, "").strip() or one
            for name, one in zip(VARIABLES.values(), defaults, strict=True)
        )
    )


def store_link(data_folder: Path, link: ClassLink) -> None:
    with writing_to(data_folder):
        make_data_folder(data_folder)
    save_privately(data_folder / FILE_NAME, json.dumps({"format": FORMAT, **asdict(link)}, indent=2).encode())
