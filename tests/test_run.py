"""run.py, in a small project of its own, with stand-ins for the system's package tools."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import run

ABSENT = {"libc.so.6": "libc6", "libnot-a-real-one.so.9": "libnot-a-real-one9"}
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has libraries to install")

# A build backend with no dependencies, so that the test needs no package index.
BACKEND = """
import os, zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    with zipfile.ZipFile(os.path.join(folder, "small-1-py3-none-any.whl"), "w") as wheel:
        wheel.writestr("small.pth", os.getcwd())
        wheel.writestr("small-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: small\\nVersion: 1\\n")
        wheel.writestr("small-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr("small-1.dist-info/RECORD", "")
    return "small-1-py3-none-any.whl"
"""
PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
STARTED = (7, "['solve', 'a b'] typed\n")


@pytest.fixture
def clone(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    folder = tmp_path / "a clone"
    folder.mkdir()
    shutil.copy(run.__file__, folder)
    (folder / "pyproject.toml").write_text(PROJECT)
    (folder / "tutor.py").write_text("import sys\nprint(sys.argv[1:], input())\nsys.exit(7)")
    return folder


def start(clone):
    command = [sys.executable, clone / "run.py", "solve", "a b"]
    return subprocess.run(command, input="typed", capture_output=True, text=True, cwd=clone.parent)


def test_it_installs_once_and_passes_on_arguments_input_and_status(clone):
    broken = start(clone)
    assert (broken.returncode, broken.stdout) == (2, "")
    assert "installation failed" in broken.stderr
    (clone / "backend.py").write_text(BACKEND)
    first, second = start(clone), start(clone)
    assert (first.returncode, first.stdout) == (second.returncode, second.stdout) == STARTED
    assert "Installing" in first.stderr
    assert second.stderr == ""


@pytest.mark.skipif(sys.platform == "win32", reason="there the environment's Python is not a link")
def test_it_recovers_when_the_environment_s_python_is_removed_or_upgraded(clone):
    (clone / "backend.py").write_text(BACKEND)
    start(clone)

    for link in (clone / ".venv" / "bin").glob("python*"):
        link.unlink()
        link.symlink_to(clone / "uninstalled")
    removed = start(clone)
    [packages] = (clone / ".venv" / "lib").iterdir()
    packages.rename(packages.with_name("python3.0"))
    upgraded = start(clone)

    assert (removed.returncode, removed.stdout) == (upgraded.returncode, upgraded.stdout) == STARTED


@pytest.fixture
def apt_calls(tmp_path, monkeypatch):
    """A path with only a shell, a sudo that asks nothing, and an apt-get that notes its calls."""
    log = tmp_path / "calls"
    (tmp_path / "sh").symlink_to(shutil.which("sh"))
    (tmp_path / "apt-get").write_text(f'#!/bin/sh\necho "$@" >> {log}\n')
    (tmp_path / "apt-get").chmod(0o755)
    (tmp_path / "sudo").write_text('#!/bin/sh\n[ "$1" = -n ] && shift\nexec "$@"\n')
    (tmp_path / "sudo").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return lambda: Path(log).read_text().splitlines() if log.exists() else []


@linux_only
def test_root_installs_only_what_is_missing(apt_calls, monkeypatch, capfd):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert run.provide(ABSENT)
    assert apt_calls() == ["update -qq", "install -y -qq libnot-a-real-one9"]
    assert capfd.readouterr().out == ""


@linux_only
def test_anyone_else_is_given_one_command(apt_calls, monkeypatch, capfd):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    assert not run.provide(ABSENT)
    assert apt_calls() == []
    assert (
        "sudo sh -c 'apt-get update -qq && apt-get install -y -qq libnot-a-real-one9'"
        in capfd.readouterr().err
    )


def test_terminal_commands_need_no_window_libraries():
    windows = [
        run.opens_the_window(words.split()) for words in ("", "--student Ada", "quiz --student Ada", "--help")
    ]
    assert windows == [True, True, False, False]
