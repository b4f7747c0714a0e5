""".ci/run, with stand-ins for the slow steps, on machines that have more or less to offer."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
NEEDS = """
from programs import require_programs
def test_model(): require_programs("llama-server")
def test_browser(): require_programs("chromium")
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the script is for Linux")


def script(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


@pytest.mark.parametrize(
    ("user", "apt_brings", "outcome", "status"),
    [
        (0, "chromium", "1 passed, 1 skipped", 0),
        (0, "other", "1 failed, 1 skipped", 1),
        (1000, "chromium", "2 skipped", 0),
    ],
)
def test_without_micromamba_only_what_cannot_be_installed_skips(tmp_path, user, apt_brings, outcome, status):
    path = tmp_path / "bin"
    for name in (".ci/lowest", ".venv/bin/ruff", ".venv/bin/mypy", ".venv/bin/lint-imports"):
        script(tmp_path / name)
    shutil.copy(ROOT / ".ci" / "run", tmp_path / ".ci")
    shutil.copy(ROOT / "tests" / "programs.py", tmp_path)
    (tmp_path / "test_needs.py").write_text(NEEDS)
    script(path / "python3", f'[ "$2" != test ] || exec "{sys.executable}" -m pytest -rs -p no:pytest-qt')
    script(path / "id", f"echo {user}")
    script(path / "apt-get", f'ln -sf id "{path / apt_brings}"')
    for name in ("bash", "dirname", "ln", "mktemp", "rm"):
        (path / name).symlink_to(shutil.which(name))

    done = subprocess.run([tmp_path / ".ci" / "run"], env={"PATH": str(path)}, capture_output=True, text=True)

    assert done.returncode == status, done.stderr
    assert f"= {outcome} in" in done.stdout and "needs llama-server" in done.stdout
