"""Saves a file that a user asked for. It never takes the place of the tutor's data, or of an input."""

import errno
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from tutor.base.atomic import write_whole, writing_to
from tutor.base.class_link import link_in_force
from tutor.base.errors import TutorError
from tutor.base.location import data_folder
from tutor.base.own_files import is_own
from tutor.base.preset import expanded, preset_path
from tutor.base.windows import IS_WINDOWS, is_unusable, of_any_length
from tutor.store.formats import is_tutors_database
from tutor.store.sync.folder import OWN_NAMES


def save_output(path: Path, data: bytes, inputs: Iterable[Path] = ()) -> None:
    check_output(path, inputs)
    with writing_to(path):
        write_whole(path, data)


def check_output(path: Path, inputs: Iterable[Path] = ()) -> None:
    """Call it before a long job too, so that a wrong name is heard of before the wait."""
    if IS_WINDOWS and is_unusable(path.name):
        raise TutorError("common.output_bad_name", name=path.name)
    with writing_to(path):
        if _is_tutors(Path(os.path.realpath(path))):
            raise TutorError("common.output_is_own", path=path)
        if any(_same(path, one) for one in inputs):
            raise TutorError("common.output_is_input", path=path)
        if path.is_dir():
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if path.exists() and not path.is_file():  # saving would replace a device or a pipe
            raise TutorError("common.output_is_no_file", path=path)
        TemporaryFile(dir=of_any_length(path.parent)).close()


def _is_tutors(path: Path) -> bool:
    folder = data_folder()
    if any(is_own(part.name) and _same(part.parent, folder) for part in (path, *path.parents)):
        return True
    # By identity as well as by name, since a file of the data folder may be a link to somewhere else.
    own = [one for one in folder.glob("*") if is_own(one.name)] + list(filter(None, [preset_path()]))
    with suppress(TutorError):  # a damaged class.json is reported by what needs the class
        if shared := link_in_force(folder).folder:
            own += [expanded(shared) / name for name in OWN_NAMES]
    return any(_same(part, one) for part in (path, *path.parents) for one in own) or is_tutors_database(path)


def _same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)
