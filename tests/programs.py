"""System programs that some tests need. Without one a test skips, except in CI, where it fails."""

import ctypes
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from functools import cache

import pytest

SYSTEM_PYTHON = "/usr/bin/python3"


def require(present, what):
    if not present:
        expected = os.environ.get("TUTOR_NO_SKIPS") and what != os.environ.get("TUTOR_MAY_LACK")
        (pytest.fail if expected else pytest.skip)(f"needs {what}")


def require_programs(*names):
    require(all(map(shutil.which, names)), ", ".join(names))


@cache
def can_import(python, module):
    return (
        bool(shutil.which(python))
        and not subprocess.run([python, "-c", f"import {module}"], capture_output=True).returncode
    )


def require_speech_libraries():
    require(can_import(sys.executable, "PySide6.QtTextToSpeech"), "libpulse0, libva2 and libva-drm2")


def is_wine():
    return sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


def make_link(path, target):
    """Windows refuses most users, and Wine reports success without making one."""
    with suppress(OSError):
        path.symlink_to(target, target_is_directory=target.is_dir())
    if not path.is_symlink():
        pytest.skip("needs the right to make links")
