# For PyInstaller, which supplies the names that are not imported. Run through `python run.py bundle`.
import re
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_delvewheel_libs_directory, collect_submodules, copy_metadata

from bundle.notices import gather

ROOT = Path(SPECPATH).parent
WORK = Path(workpath).parent
# Parts of Qt that its hooks bring and the tutor never loads. The virtual keyboard is under the GPL alone.
UNUSED = re.compile(
    r"(?i)virtualkeyboard|Qt6?(Pdf|Quick|Qml|OpenGL|Egl|MultimediaWidgets|FFmpeg)|qpdf|ffmpeg|opengl32sw|libqgtk3|eglfs"
    r"|(lib|[/\\])(av(codec|format|util)|sw(resample|scale))[.-]|[/\\](egldeviceintegrations|generic|tls|networkinformation)[/\\]"
    r"|[/\\]translations[/\\](?!qtbase_(it|en))"
    r"|[/\\](?!(it|en)\.)\w+\.plzma$"  # the lemmatiser's other languages, should a hook bring them
)

# On Windows these carry a library of one name, and PyInstaller alone would bundle it for only one of them.
own_libraries = [
    library for package in ("clingo", "rapidfuzz") for library in collect_delvewheel_libs_directory(package)[1]
]

analysis = Analysis(
    [str(ROOT / "bundle" / "launcher.py")],
    pathex=[str(ROOT)],
    binaries=own_libraries,
    datas=[
        *((str(ROOT / name), f"tutor/_data/{name}") for name in ("i18n", "resources", "templates")),
        (str(ROOT / "tutor/store/migrations"), "tutor/store/migrations"),  # Alembic reads them as files
        *collect_data_files("simplemma", includes=["**/it.plzma", "**/en.plzma"]),
        *copy_metadata("logic-tutor"),  # for --version
    ],
    hiddenimports=[*collect_submodules("tutor"), *collect_submodules("ijson"), "_cffi_backend", "psycopg", "psycopg_binary"],
    # Present where the tests are installed, and imported by some library if it can be.
    excludes=["readline", "tkinter", "hypothesis", "pytest", "_pytest", "mypy", "numpy", "setuptools", "rich", "pygments"],
)
binaries, datas = (
    [entry for entry in entries if not UNUSED.search(entry[0]) and not UNUSED.search(entry[1][-90:])]
    for entries in (analysis.binaries, analysis.datas)
)
if sys.platform == "linux":  # and the system's libraries that only those parts needed, such as all of GTK
    of_the_system = {entry for entry in binaries if re.match(r"(/usr)?/lib(64)?/(?!python)", entry[1])}
    ours = [entry[1] for entry in binaries if entry not in of_the_system]
    needed = {name for path in ours for name, _ in get_imports(path)}
    binaries = [entry for entry in binaries if entry not in of_the_system or entry[0] in needed]
gather([entry[1] for entry in (*analysis.pure, *binaries)], WORK / "licences")

archive = PYZ(analysis.pure)
icon = {"win32": str(WORK / "logic-tutor.ico"), "darwin": str(WORK / "logic-tutor.icns")}.get(sys.platform)
programs = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in (("logic-tutor", False), ("tutor", True))
]
folder = COLLECT(*programs, binaries, datas, name="logic-tutor")
if sys.platform == "darwin":
    BUNDLE(folder, name="Logic Tutor.app", icon=icon, info_plist={"LSBackgroundOnly": False})
