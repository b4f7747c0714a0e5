"""The setup and the zip, under Wine. `.ci/installer` builds them, and then runs these."""

import shutil
import subprocess
import time
from contextlib import contextmanager
from importlib.metadata import version
from zipfile import ZipFile

import pytest

from tests.bundle.test_bundle import running
from tests.classroom.school import ANNA, PASSWORD, services_at
from tests.cli.running import marks, right, seeded, wrong
from tests.windows.wine import DRIVE_C, ROOT, WINE, environment, json_lines, on_z, windows
from tutor.app.teacher import cards

SETUP, STICK = (
    ROOT / "dist" / f"logic-tutor-{version('logic-tutor')}-{name}" for name in ("setup.exe", "windows.zip")
)
LISTED = r"\Software\Microsoft\Windows\CurrentVersion\Uninstall\LogicTutor"
MINE = DRIVE_C / "users/root/AppData"
MENU = "Microsoft/Windows/Start Menu/Programs/Logic Tutor.lnk"


@pytest.fixture(autouse=True)
def screen(monkeypatch):
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"]
    with running(command, stdout=subprocess.PIPE) as server:
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        # Whatever a run that failed has left.
        for left in (
            MINE / "Local/logic-tutor",
            MINE / "Local/Programs",
            DRIVE_C / "Program Files/Logic Tutor",
        ):
            shutil.rmtree(left, ignore_errors=True)
        alone("cmd", "/c", "reg", "delete", "HKLM" + LISTED, "/f", "&", "exit", "0")
        yield


def alone(*command, **options):
    """With no Python to fall back on."""
    return windows(*command, TUTOR_WITHOUT_PYTHON="1", **options)


def install(*options, status=0):
    """Through a batch file, as an administrator would, so that the quotes arrive as they are written."""
    (script := ROOT / "build" / "install.cmd").write_text(f'"{on_z(SETUP)}" /S {" ".join(options)}\r\n')
    alone("cmd", "/c", on_z(script), status=status)


def uninstall(place):
    alone(f"C:/{place.relative_to(DRIVE_C)}/uninstall.exe", "/S")
    until(lambda: not (place / "uninstall.exe").exists())


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.5)


@contextmanager
def window(*command):
    """Gives a way to press keys in it."""
    shown = environment({"TUTOR_WITHOUT_PYTHON": "1"})
    focus = ["search", "--sync", "--onlyvisible", "--name", "^Logic Tutor$", "windowfocus", "--sync"]

    def press(*keys):
        subprocess.run(
            ["xdotool", *focus, "sleep", "1", "key", "--delay", "400", *keys], check=True, timeout=120
        )

    with subprocess.Popen([WINE, *command], env=shown, cwd=ROOT, stdout=subprocess.DEVNULL) as process:
        try:
            yield press
        finally:
            alone("taskkill", "/f", "/im", "logic-tutor.exe")
            process.wait(120)


def test_it_is_installed_used_upgraded_and_removed():
    place, program = MINE / "Local/Programs/Logic Tutor", "C:/users/root/AppData/Local/Programs/Logic Tutor/"
    arguments, [question] = seeded(1, lang="it")

    def answered():
        return [
            (one["questions"], one["failed_attempts"])
            for one in json_lines(alone(program + "tutor.exe", "report", "--json"))
        ]

    install("/CurrentUser")
    assert (MINE / "Roaming" / MENU).is_file() and "Logic Tutor" in alone("reg", "query", "HKCU" + LISTED)
    with window(program + "logic-tutor.exe", *arguments[1:]) as press:
        press(wrong(question).lower(), "Return", right(question).lower(), "Return")
        until(lambda: answered() == [(1, 1)])
        install("/CurrentUser", status=3)

    (left_over := place / "_internal" / "of-an-earlier-release.dll").touch()
    (preset := place / "logic-tutor.ini").write_text("language = it\n")
    install()
    assert (
        answered() == [(1, 1)]
        and not left_over.exists()
        and not (DRIVE_C / "Program Files/Logic Tutor").exists()
    )

    uninstall(place)
    until(lambda: not (MINE / "Roaming" / MENU).exists())
    assert list(place.iterdir()) == [preset] and (MINE / "Local/logic-tutor/tutor.db").stat().st_size
    for key in (LISTED, r"\Software\Classes\.lttask"):
        alone("reg", "query", "HKCU" + key, status=1)
    shutil.rmtree(place)


def test_for_all_it_takes_the_class_folder_and_a_card_opens_by_its_file(lab, tmp_path):
    place = DRIVE_C / "Program Files/Logic Tutor"
    with services_at(lab.teacher) as services:
        area = services.teacher.unlock(PASSWORD)
        cards.save_card(area, area.store.students.named(ANNA)[0], card := tmp_path / "Anna Rossi.ltcard")
    lab.teacher("assignment", "add", "--title", "T", "--count", 1)

    install("/AllUsers", f'/CLASSFOLDER="{on_z(lab.place.path)}\\"')
    assert (DRIVE_C / "ProgramData" / MENU).is_file() and on_z(lab.place.path) in (
        place / "logic-tutor.ini"
    ).read_text()

    with window("start", "/wait", on_z(card)):
        until(lambda: any((MINE / "Local/logic-tutor/classes").glob("*.db")))
    arguments, [question] = seeded(1)
    quiz = ("C:/Program Files/Logic Tutor/tutor.exe", *arguments[:2], ANNA, *arguments[3:])
    alone(*quiz, typed=f"{right(question)}\n", TUTOR_STUDENT_CODE=lab.codes[ANNA])
    assert lab.questions()[ANNA] == 1

    uninstall(place)
    until(lambda: not (DRIVE_C / "ProgramData" / MENU).exists())
    shutil.rmtree(place)


def test_the_zip_runs_from_any_folder_and_keeps_its_results_there(tmp_path):
    with ZipFile(STICK) as archive:
        archive.extractall(stick := tmp_path / "chiavetta di Niccolò")
    program, (arguments, [question]) = on_z(stick / "Logic Tutor" / "tutor.exe"), seeded(1)

    assert marks(alone(program, *arguments, typed=f"{right(question)}\n")) == "✓"
    alone(program, "export", "--format", "pdf", "--count", 2, "--output", on_z(tmp_path / "sheet.pdf"))
    (roster := tmp_path / "list.csv").write_bytes("Nome;Classe\nNiccolò Però;5A\n".encode("cp1252"))
    assert "Niccolò Però" in alone(program, "roster", "import", on_z(roster))

    assert (stick / "Logic Tutor/Data/tutor.db").is_file() and not (MINE / "Local/logic-tutor").exists()
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")
