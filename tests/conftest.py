import os
import signal
import sys
from functools import cache
from pathlib import Path

import pytest
from nacl.pwhash import argon2id

from tutor.base.logs import log_to

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # where Qt finds no fonts by itself without a screen
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
# A run that was started in the background ignores Ctrl+C, and so would the programs that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(autouse=True, scope="session")
def each_password_stretched_once():
    """The real Argon2, whose result a test would otherwise wait for at each of its commands."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(argon2id, "kdf", cache(argon2id.kdf))
        yield


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """No test touches the real data folder or depends on the machine's language."""
    folder = tmp_path / "data"
    monkeypatch.setenv("TUTOR_DATA_DIR", str(folder))
    log_to(folder)
    monkeypatch.setenv("LANGUAGE", "en")
    for name in (
        "TUTOR_CLASS_FOLDER",
        "TUTOR_DATABASE_URL",
        "TUTOR_TEACHER_PASSWORD",
        "TUTOR_STUDENT_CODE",
        "TUTOR_PRESET",
        "TUTOR_API_KEY",
    ):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("the outside data sets are not in ../shared/data")
    return SHARED_DATA
