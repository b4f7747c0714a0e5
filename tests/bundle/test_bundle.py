"""The built program, with no Python to be found. `python run.py bundle` builds it."""

import io
import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest
from openpyxl import Workbook
from PySide6.QtGui import QImage

from tests.assistant.examples import CATS, FAITHFUL, by_stage, opinions, translation
from tests.banks.files import word, workbook
from tests.cli.running import marks, report, right, seeded, wrong
from tests.llm.server import ScriptedServer
from tests.programs import is_wine, require, require_programs
from tests.store.test_formats import restore
from tutor.base.child import FLAG
from tutor.logic.asp.guard import MEGABYTES, SECONDS
from tutor.pictures.bitmaps import file_of

ROOT = Path(__file__).resolve().parents[2]
BUILT = [ROOT / "dist" / "windows"] * (sys.platform == "win32") + [
    ROOT / "dist"
]  # by `installer`, or by `bundle`
FOLDER = next((one for one in BUILT if one.is_dir()), BUILT[-1]) / "logic-tutor"


@pytest.fixture(autouse=True)
def built():
    require(FOLDER.is_dir(), "the bundle: python run.py bundle")


def environment(**variables):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    return kept | {"PATH": ""} | variables


def bundled_tutor(*arguments, typed="", status=0):
    program = shutil.which("tutor", path=FOLDER)
    done = subprocess.run(
        [program, *map(str, arguments)],
        input=typed.encode(),
        capture_output=True,
        env=environment(),
        timeout=120,
    )
    assert done.returncode == status, done.stderr.decode()
    return done.stdout.decode()


def test_a_question_is_answered_in_the_terminal_after_a_migration(data_dir):
    restore(data_dir, "3")
    arguments, [question] = seeded(1, lang="it")

    assert marks(bundled_tutor(*arguments, typed=f"{wrong(question)}\n{right(question)}\n")) == "✗✓"
    assert [(one["student"], one["questions"]) for one in report()] == [
        ("Giulia", 1),
        ("Niccolò D’Angelo", 2),
    ]


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def test_a_question_is_answered_in_the_window():
    require_programs("Xvfb", "xdotool")
    arguments, [question] = seeded(1, lang="it")
    with running(
        ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"], stdout=subprocess.PIPE
    ) as screen:
        shown = environment(DISPLAY=f":{int(screen.stdout.readline())}", QT_QPA_PLATFORM="xcb")
        with running([FOLDER / "logic-tutor", *arguments[1:]], env=shown):
            focus = ["search", "--sync", "--onlyvisible", "--name", "Logic Tutor", "windowfocus", "--sync"]
            keys = ["sleep", "1", "key", wrong(question).lower(), "Return", right(question).lower(), "Return"]
            subprocess.run([shutil.which("xdotool"), *focus, *keys], env=shown, check=True, timeout=120)
            deadline = time.monotonic() + 60
            while [(one["questions"], one["failed_attempts"]) for one in report()] != [(1, 1)]:
                assert time.monotonic() < deadline, "the answers were not stored"


def test_the_parts_that_load_late_are_all_there(tmp_path):
    bundled_tutor("export", "--format", "pdf", "--output", tmp_path / "sheet.pdf", "--count", 2)
    (roster := tmp_path / "list.csv").write_bytes("Nome;Classe\nNiccolò Però;5A\n".encode("cp1252"))
    bundled_tutor("roster", "import", roster)
    roster.write_text("<table><tr><td>Cognome e nome<tr><td>FERRI ANNA RITA")
    assert "ANNA RITA FERRI" in bundled_tutor("roster", "import", roster)
    (book := Workbook()).active.append(["Neri", "Ada"])
    book.save(roster)
    assert "Ada Neri" in bundled_tutor("roster", "import", roster)

    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")
    assert "Niccolò Però" in bundled_tutor("roster", "list")
    for month in ("aprile", "April"):
        dated = ["quiz", "--student", "Ada", "--progress", "--exam-date", f"3 {month}", "--lang", "it"]
        assert "Data del test: 3 aprile" in bundled_tutor(*dated)
    assert "$argon2id$" in bundled_tutor("password", "--hash", typed="secret!\nsecret!\n")
    assert json.loads(
        bundled_tutor("games", "generate", "--game", "queens", "--level", 0, "--count", 1, "--json")
    )


def test_banks_and_their_pictures_are_read(tmp_path):
    photograph = QImage(Random(1).randbytes(4 * 500**2), 500, 500, QImage.Format.Format_RGB32)
    kind, data = file_of(photograph)
    document = word(["Which?"])
    document.add_picture(io.BytesIO(data))
    document.add_paragraph("*A) this\nB) that")
    for name, written, count in (("bank.docx", document, 1), ("bank.xlsx", workbook(), 3)):
        written.save(tmp_path / name)
        assert len(bundled_tutor("templates", "add", tmp_path / name).split()) == count
    assert kind == "jpeg"


def test_a_model_is_asked():
    with ScriptedServer(by_stage(*opinions("true"), translation(FAITHFUL))) as server:
        question = {
            "id": 1,
            "premises_text": [one.text for one in CATS.premises],
            "conclusion_text": CATS.conclusion.text,
        }
        arguments = ["ask", "-", "--endpoint", server.url, "--model", "m", "--json"]
        result = json.loads(bundled_tutor(*arguments, typed=json.dumps(question)))

    assert (result["verdict"], result["source"]) == ("true", "solver")


def test_the_child_processes_start_without_python(monkeypatch):
    if is_wine():  # Qt's WinRT engine crashes there, and its SAPI one hangs
        monkeypatch.setenv("TUTOR_SPEECH_ENGINE", "mock")
    request = {"program": "{opt(a)}.", "options": ["a"], "seconds": SECONDS, "megabytes": MEGABYTES}
    reply = json.loads(bundled_tutor(FLAG, "tutor.logic.asp.guard_process", typed=json.dumps(request)))

    assert (reply["consistent"], list(reply["models"])) == (True, ["a"])
    bundled_tutor(FLAG, "tutor.ui.aids.voice_process")  # it loads the speech library, and ends with its input


def test_it_carries_its_licences_and_nothing_under_the_gpl_alone():
    licences = {path.parent.name.rsplit("-", 1)[0].lower() for path in FOLDER.glob("licences/*/*")}
    names = [path.name.lower() for path in FOLDER.glob("_internal/**/*")]

    assert {"python", "clingo", "pyside6_essentials", "sqlalchemy", "pyinstaller", "fonts"} <= licences
    assert [
        name for name in names if any(part in name for part in ("virtualkeyboard", "readline", "qt6charts"))
    ] == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a desktop entry")
def test_the_desktop_entry_is_valid_and_names_files_of_the_bundle():
    require_programs("desktop-file-validate")
    entry = FOLDER / "logic-tutor.desktop"
    named = [line.split("/opt/logic-tutor/")[1] for line in entry.read_text().splitlines() if "/opt/" in line]

    subprocess.run(["desktop-file-validate", entry], check=True)
    assert len(named) == 2 and all((FOLDER / name).is_file() for name in named)
