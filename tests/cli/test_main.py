import os
import plistlib
import sqlite3
import subprocess
import sys
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.cli.running import TUTOR, tutor
from tests.store.direct import sql
from tutor.cli.main import main
from tutor.cli.system_language import apple_languages, system_language

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's displays and devices")


def test_a_bug_is_logged_and_not_shown(monkeypatch, data_dir):
    monkeypatch.setattr("tutor.cli.wiring.real_services", lambda store: 1 / 0)

    done = CliRunner().invoke(main, ["report", "--lang", "it"])

    assert done.exit_code == 2
    assert "errore interno" in done.stderr and "Traceback" not in done.stderr
    assert str(data_dir / "errors.log") in done.stderr
    assert "Traceback" in (data_dir / "errors.log").read_text()


def test_a_reader_that_leaves_is_not_an_error():
    reader, writer = os.pipe()
    os.close(reader)
    done = tutor("quiz", "--student", "Ada", stdout=writer)
    os.close(writer)

    assert (done.returncode, done.stderr) == (0, "")


@linux_only
def test_output_that_cannot_be_written_is_reported():
    with Path("/dev/full").open("wb") as full:
        done = tutor("generate", "--json", "--count", "1", stdout=full)

    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "no space left" in done.stderr


@linux_only
@pytest.mark.parametrize("platform", ["", "no-such-platform"])
def test_with_no_display_the_terminal_quiz_is_suggested(platform):
    done = tutor(QT_QPA_PLATFORM=platform, DISPLAY="", WAYLAND_DISPLAY="")

    assert (done.returncode, "tutor quiz" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    "arguments", [["--seed", "1", "report"], ["--student", ""], ["--level", "4"], ["quiz"]]
)
def test_a_wrong_call_exits_2(arguments):
    done = CliRunner().invoke(main, arguments)

    assert (done.exit_code, done.stdout) == (2, "")


def test_the_version_is_the_packages():
    assert tutor("--version").stdout == f"Logic Tutor {version('logic-tutor')}\n"


def test_the_window_needs_none_of_the_slow_libraries():
    program = "import sys, tutor.cli.main, tutor.cli.window, tutor.ui.application; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()

    slow = {"sqlalchemy", "alembic", "pydantic", "clingo", "questionary", "dateparser"}
    assert not slow & set(loaded)


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "it_IT.UTF-8"}, "it"),
        ({"LANG": "it_CH", "LC_ALL": "C"}, "en"),
        ({"LANGUAGE": "de:it:en"}, "it"),
        ({"LANG": "fr_FR"}, "en"),
    ],
)
def test_the_language_follows_the_environment(monkeypatch, variables, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))

    assert system_language() == expected


def test_a_macs_languages_are_read_from_its_preferences(tmp_path):
    preferences = tmp_path / "preferences.plist"
    assert apple_languages(preferences) == []
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": ["it-IT", "en-GB"]}, fmt=plistlib.FMT_BINARY))
    assert apple_languages(preferences) == ["it-IT", "en-GB"]


@pytest.mark.parametrize(
    "options", [(), ("--topic", "percentages"), ("--exam", "TOLC-E"), ("--level", "2", "--plain")]
)
def test_the_window_reaches_its_first_question_whatever_its_options_have_imported(data_dir, options):
    def shown():
        with suppress(sqlite3.Error):
            return (data_dir / "tutor.db").exists() and sql(data_dir, "SELECT 1 FROM showings")

    log, deadline = data_dir / "errors.log", time.monotonic() + 120
    with subprocess.Popen([*TUTOR, "--student", "Ada", *options]) as window:
        while not (shown() or log.exists()) and window.poll() is None and time.monotonic() < deadline:
            time.sleep(0.2)
        window.kill()
    assert not log.exists(), log.read_text("utf-8")
    assert shown()
