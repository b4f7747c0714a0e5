"""Gathers the licence of everything that goes into the bundle."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
_LICENCE = re.compile(r"(?i)(licen[cs]e|copying|notice)[^/]*$")
_QT = (
    "Qt and PySide6 are used under the GNU LGPL, version 3, as shared libraries that you may replace.\n"
    "Their source code is at https://code.qt.io. The .spdx files list the components inside them.\n"
)


def gather(sources: Iterable[str], folder: Path) -> None:
    """`sources` are the files that are bundled, where they lie now."""
    paths = {Path(source).resolve() for source in sources if source != "-"}
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    index = []
    for name, files in sorted(
        [*_of_packages(paths), *_of_the_system(paths), *_of_conda(paths), *_of_the_rest()]
    ):
        if not files:
            sys.exit(f"{name} has no licence file to ship")
        (place := folder / name).mkdir()
        for number, file in enumerate(files):
            shutil.copyfile(
                file, place / (f"{number}-{file.name}" if (place / file.name).exists() else file.name)
            )
        index.append(name)
    lines = [
        "Logic Tutor includes these works, each with its licence in the folder of its name.",
        _QT,
        *index,
    ]
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def _of_packages(paths: set[Path]) -> Iterator[tuple[str, list[Path]]]:
    for package in metadata.distributions():
        files = [Path(str(one.locate())).resolve() for one in package.files or ()]
        # PyInstaller's loader is in each program.
        if package.name != "logic-tutor" and (
            package.name.lower() == "pyinstaller" or paths.intersection(files)
        ):
            found = [
                one for one in files if _LICENCE.search(one.as_posix()) and one.suffix not in (".py", ".pyc")
            ]
            if package.name.lower().startswith(
                ("pyside6", "shiboken6")
            ):  # their wheels carry no licence text
                found = [*(HERE / "licences").iterdir(), *(one for one in files if one.suffix == ".spdx")]
            if package.name == "simplemma":  # its word lists have their own terms
                found += [HERE / "word-lists.txt", *(one for one in files if one.name == "METADATA")]
            yield f"{package.name}-{package.version}", found


def _of_the_system(paths: set[Path]) -> Iterator[tuple[str, list[Path]]]:
    """On Linux the bundle takes libraries from the distribution that builds it."""
    if sys.platform != "linux":
        return
    if not shutil.which("dpkg-query"):
        print("Build on Debian or Ubuntu to include the licences of the system's libraries.", file=sys.stderr)
        return
    patterns = [f"*/{path.name}" for path in paths if path.parts[1] in ("lib", "usr") and ".so" in path.name]
    owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True).stdout
    for package in set(re.findall(r"(?m)^([a-z0-9.+-]+):", owners)):
        yield package, list(Path("/usr/share/doc", package).glob("copyright"))
    yield "common-licenses", list(Path("/usr/share/common-licenses").iterdir())  # which those refer to


def _of_conda(paths: set[Path]) -> Iterator[tuple[str, list[Path]]]:
    """The libraries that come with the Python of wine.sh, which has put their licences beside it.

    SQLite has none, being in the public domain.
    """
    home = Path(sys.base_prefix)
    for record in home.glob("conda-meta/*.json") if (home / "licences").is_dir() else ():
        package = json.loads(record.read_bytes())
        libraries = ((home / one).resolve() for one in package["files"] if one.lower().endswith(".dll"))
        if package["name"] not in ("python", "libsqlite") and paths.intersection(libraries):
            found = (home / "licences" / package["name"]).rglob("*")
            yield f"{package['name']}-{package['version']}", [one for one in found if one.is_file()]


def _of_the_rest() -> Iterator[tuple[str, list[Path]]]:
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    yield f"Python-{sysconfig.get_python_version()}", [one for home in homes for one in home.glob("LICENSE*")]
    yield "fonts", list((HERE.parent / "resources" / "fonts").glob("*LICENSE*"))
    yield "tabler-icons", [HERE.parent / "resources" / "icons" / "tabler" / "LICENSE.txt"]
