"""Windows programs, run from Linux through bundle/wine.sh."""

import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WINE = ROOT / "bundle" / "wine.sh"
DRIVE_C = Path(os.environ.get("TUTOR_WINE", "/var/tmp/logic-tutor-wine"), "debian/root/.wine/drive_c")


def on_z(path):
    return "Z:" + str(path).replace("/", "\\")


def environment(variables):
    """None of the tests' own folders, which are spelt for Linux."""
    kept = {
        name: one
        for name, one in os.environ.items()
        if name == "TUTOR_WINE" or not name.startswith(("TUTOR", "QT_"))
    }
    return kept | variables


def windows(*command, typed="", status=0, **variables):
    done = subprocess.run(
        [WINE, *map(str, command)],
        input=typed.encode(),
        capture_output=True,
        env=environment(variables),
        cwd=ROOT,
        timeout=600,
    )
    assert done.returncode == status, (done.stdout + done.stderr).decode(errors="replace")
    return done.stdout.decode(errors="replace")


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
