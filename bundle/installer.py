"""Builds the setup and the zip for Windows, there or on Debian through Wine: python run.py installer"""

import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
FOLDER, WORK = ROOT / "dist" / "windows" / "logic-tutor", ROOT / "build" / "windows"
_ON_A_STICK = """\
# Results are kept beside the program, and travel with it.
# I risultati restano accanto al programma e viaggiano con lui.
data_folder = Data
"""


def find_nsis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if sys.platform == "linux" and not shutil.which("makensis") and os.geteuid() == 0:
        subprocess.run(["apt-get", "install", "-y", "-qq", "nsis"], stdout=sys.stderr, check=True)
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    sys.exit("NSIS 3 is needed: `winget install NSIS.NSIS` on Windows, or `apt-get install nsis` on Debian.")


def build_the_folder() -> None:
    python = [sys.executable]
    if sys.platform != "win32":
        subprocess.run([HERE / "wine.sh", "setup"], check=True)
        python = [str(HERE / "wine.sh"), "python"]
    subprocess.run([*python, "-m", "bundle", "windows"], cwd=ROOT, check=True)


def make_setup(nsis: str, output: Path, release: str) -> None:
    values = {
        "VERSION": release,
        "FOLDER": FOLDER,
        "ICON": WORK / "logic-tutor.ico",
        "SIZE_KB": sum(one.stat().st_size for one in FOLDER.rglob("*")) // 1024,
        "OUTPUT": output,
    }
    defined = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run(
        [nsis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defined, HERE / "installer.nsi"], check=True
    )


def make_zip(output: Path) -> None:
    with ZipFile(output, "w", ZIP_DEFLATED, compresslevel=9, strict_timestamps=False) as archive:
        for path in sorted(FOLDER.rglob("*")):
            archive.write(path, Path("Logic Tutor", path.relative_to(FOLDER)))
        archive.writestr("Logic Tutor/logic-tutor.ini", _ON_A_STICK.replace("\n", "\r\n"))


def main() -> None:
    nsis, release = find_nsis(), version("logic-tutor")
    setup, stick = (ROOT / "dist" / f"logic-tutor-{release}-{name}" for name in ("setup.exe", "windows.zip"))
    build_the_folder()
    make_setup(nsis, setup, release)
    make_zip(stick)
    for made in (setup, stick):
        print(f"{made} ({made.stat().st_size / 10**6:.0f} MB)")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as failure:
        sys.exit(f"{Path(failure.cmd[0]).name} failed; the cause is above.")
