"""Starts the tutor from a clone, with nothing installed but Python.

    python run.py [ARGUMENTS]        the `tutor` command
    python run.py test [ARGUMENTS]   the tests
    python run.py bundle             builds dist/logic-tutor, which runs without Python
    python run.py installer          builds the setup and the zip for Windows

The first run makes a virtual environment in .venv. A later one updates it if pyproject.toml has changed,
and makes it anew if its Python has gone.
"""

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# The extra of pyproject.toml that each needs, and its module.
TASKS = {
    "test": ("[test]", ["pytest", "-n", "auto", "--dist", "worksteal"]),
    "bundle": ("[bundle]", ["bundle"]),
    "installer": ("[bundle]", ["bundle.installer"]),
}

# What Qt needs on Linux, each with its Debian package. Only a window on X11 needs the second group.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    """Standard input and output are left for the tutor, which scripts may be talking to."""
    return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False).returncode == 0


def environment_works() -> bool:
    """Not once its Python has been removed, or replaced by a version that does not see its packages."""
    probe = [str(PYTHON), "-I", "-c", "import pip, sys; sys.exit(sys.version_info < (3, 11))"]
    try:
        return not subprocess.run(probe, stdin=subprocess.DEVNULL, capture_output=True).returncode
    except OSError:
        return False


def install(extra: str) -> bool:
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    # Written last, so that an interrupted install is done again.
    stamp = ENVIRONMENT / f"installed{extra}"
    works = environment_works()
    if works and stamp.exists() and stamp.read_text() == digest:
        return True
    say("Installing; this takes a minute or two. / Installazione in corso: servono uno o due minuti.")
    if not (works or succeeds(sys.executable, "-m", "venv", "--clear", ENVIRONMENT)):
        return False
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    if not succeeds(*pip, f"{ROOT}{extra}"):
        return False
    stamp.write_text(digest)
    return True


def missing_packages(libraries: dict[str, str]) -> list[str]:
    missing = []
    for library, package in libraries.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(package)
    return missing


def provide(libraries: dict[str, str]) -> bool:
    """Root installs what is missing. Anyone else is given the command, even if sudo would allow it."""
    if sys.platform != "linux" or not (packages := missing_packages(libraries)):
        return True
    if not shutil.which("apt-get"):
        names = [library for library, package in libraries.items() if package in packages]
        command = "dnf install " + " ".join(f"'{name}()(64bit)'" for name in names)
        needed = f"sudo {command}" if shutil.which("dnf") else " ".join(names)
        say(f"The window needs these system libraries. / Alla finestra servono queste librerie.\n  {needed}")
        return False
    command = f"apt-get update -qq && apt-get install -y -qq {' '.join(packages)}"
    if os.geteuid() == 0 and succeeds("sh", "-c", f"export DEBIAN_FRONTEND=noninteractive; {command}"):
        return True
    say(f"Run this once, then start again. / Esegui questo comando, poi riavvia.\n  sudo sh -c '{command}'")
    return False


def opens_the_window(arguments: list[str]) -> bool:
    return (not arguments or arguments[0].startswith("-")) and "--help" not in arguments


def main(arguments: list[str]) -> int:
    task = arguments[0] if arguments and arguments[0] in TASKS else None
    if not install(TASKS[task][0] if task else ""):
        say(
            "The installation failed; the cause is above. / Installazione non riuscita: la causa è qui sopra."
        )
        return 2
    on_x11 = task == "bundle" or (not task and os.environ.get("QT_QPA_PLATFORM", "xcb") == "xcb")
    if (task or opens_the_window(arguments)) and not provide(
        QT_LIBRARIES | (X11_LIBRARIES if on_x11 else {})
    ):
        return 2
    if task:
        os.chdir(ROOT)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of the tests' processes compiles the tutor
    command = [
        str(PYTHON),
        "-m",
        *([*TASKS[task][1], *arguments[1:]] if task else ["tutor", *arguments]),
    ]
    if os.name != "nt":  # on Windows, exec would hand the console back while the tutor still runs
        os.execv(PYTHON, command)
    try:
        return subprocess.run(command, check=False).returncode
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Python 3.11 or later is needed. / Serve Python 3.11 o successivo.")
    sys.exit(main(sys.argv[1:]))
