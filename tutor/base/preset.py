"""What a lab's administrator has decided for every user of a computer, in one file."""

import configparser
import os
import re
import sys
from dataclasses import dataclass, fields
from pathlib import Path

import platformdirs

from tutor.base.atomic import write_whole, writing_to
from tutor.base.errors import TutorError
from tutor.base.messages import LANGUAGES, Messages
from tutor.base.textfile import read_text

FILE_NAME = "logic-tutor.ini"
VARIABLE = "TUTOR_PRESET"
FORMAT = 1
_MAX_BYTES = 2**16
_SECTION = "logic-tutor"
_COMMENT = re.compile(r"\s[#;]\s.*")  # a space follows, since a folder may be called "Class #1"
_CLASS_FOLDER = re.compile(r"(?i)\s*class[\s_-]+folder\s*[=:]")
_HASH = re.compile(r"\$argon2id\$v=\d+\$m=\d+,t=\d+,p=\d+\$[A-Za-z0-9+/]{22}\$[A-Za-z0-9+/]{43}")


@dataclass(frozen=True)
class Preset:
    """An empty value decides nothing."""

    language: str = ""
    data_folder: str = ""
    class_folder: str = ""
    database_url: str = ""
    teacher_password_hash: str = ""


def preset() -> Preset:
    path = preset_path()
    return read_preset(path) if path else Preset()


def read_preset(path: Path) -> Preset:
    values = _values(path)
    if values.pop("format", str(FORMAT)) != str(FORMAT):
        raise TutorError("preset.newer", path=path)
    names = [one.name for one in fields(Preset)]
    if unknown := [name for name in values if name not in names]:
        raise TutorError("preset.unknown", path=path, name=unknown[0][:40], names=", ".join(names))
    if (stored := values.get("teacher_password_hash")) and not _HASH.fullmatch(stored):
        raise TutorError("preset.bad_hash", path=path)
    if "language" in values:
        values["language"] = _language(values["language"], path)
    for name in {"data_folder", "class_folder"} & values.keys():
        values[name] = str(path.absolute().parent / expanded(os.path.expandvars(values[name])))
    return Preset(**values)


def set_class_folder(path: Path, folder: str) -> None:
    folder = folder.strip()
    if not folder.isprintable() or not folder or _COMMENT.search(folder):
        raise TutorError("preset.bad_folder", typed=folder[:80])
    lines = []
    if path.exists():
        read_preset(path)  # so that nothing else is ever overwritten
        lines = [one for one in read_text(path, _MAX_BYTES).splitlines() if not _CLASS_FOLDER.match(one)]
    with writing_to(path):
        write_whole(path, os.linesep.join([*lines, f"class_folder = {folder}", ""]).encode())


def expanded(folder: str) -> Path:
    """`~` is the home folder. pathlib would fail on a folder called `~5B`, for want of such a user."""
    return Path(os.path.expanduser(folder))  # noqa: PTH111


def preset_path() -> Path | None:
    if named := os.environ.get(VARIABLE):
        return Path(named)
    folders = [Path(sys.executable).parent] if getattr(sys, "frozen", False) else []
    folders.append(platformdirs.site_config_path("logic-tutor", appauthor=False))
    # Windows hides the .txt that Notepad adds.
    paths = (folder / name for folder in folders for name in (FILE_NAME, f"{FILE_NAME}.txt"))
    return next(filter(os.path.isfile, paths), None)


def _values(path: Path) -> dict[str, str]:
    parser = configparser.ConfigParser(interpolation=None, default_section="")
    parser.optionxform = lambda name: re.sub(r"[\s-]+", "_", name.lower())  # type: ignore[method-assign,assignment]
    # Headings are not needed, and an indented line is a setting like any other.
    lines = (_COMMENT.sub("", line).strip() for line in read_text(path, _MAX_BYTES).splitlines())
    try:
        parser.read_file([f"[{_SECTION}]", *("" if line.startswith("[") else line for line in lines)])
    except configparser.DuplicateOptionError as problem:
        raise TutorError("preset.twice", path=path, name=problem.option[:40]) from problem
    except configparser.ParsingError as problem:
        raise TutorError("preset.bad_line", path=path, line=problem.errors[0][0] - 1) from problem
    values = {name: value.strip("\"'“”") for name, value in parser[_SECTION].items()}
    return {name: value for name, value in values.items() if value}


def _language(typed: str, path: Path) -> str:
    """Its code, a locale such as it_IT, or its own name."""
    for code in LANGUAGES:
        if re.split("[-_]", typed.lower())[0] in (code, Messages(code)("ui.language").lower()):
            return code
    raise TutorError("preset.bad_language", path=path, typed=typed[:40], codes=", ".join(LANGUAGES))
