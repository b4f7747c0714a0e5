"""Speech from the window to the sound card, through a speech-dispatcher of our own that plays into a file."""

import subprocess
import tempfile
from array import array
from pathlib import Path

import pytest

from tests.programs import require_programs, require_speech_libraries
from tutor.model.selection import Selection

MARKET = Selection(template="street-market", count=1, seed=1)
CONFIGURATION = """
AudioOutputMethod "alsa"
AudioALSADevice "tee:null,'{folder}/sound.raw',raw"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
"""


@pytest.fixture
def speech_folder(monkeypatch):
    require_programs("speech-dispatcher")
    require_speech_libraries()
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{folder}/socket")
        monkeypatch.setenv("SPEECHD_CMD", "/bin/false")  # so that none is started behind our back
        monkeypatch.setenv("TUTOR_SPEECH_ENGINE", "speechd")
        for name in ("XDG_RUNTIME_DIR", "XDG_CACHE_HOME"):
            monkeypatch.setenv(name, folder)
        yield Path(folder)


@pytest.fixture
def dispatcher(speech_folder, qtbot):
    folder = speech_folder
    (folder / "speechd.conf").write_text(CONFIGURATION.format(folder=folder))
    command = ["speech-dispatcher", "--run-single", "--timeout=0", "--log-level=5", f"--log-dir={folder}"]
    command += [f"--config-dir={folder}", f"--socket-path={folder}/socket", f"--pid-file={folder}/pid"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            qtbot.waitUntil((folder / "socket").exists, timeout=30_000)
            yield folder
        finally:
            server.terminate()


@pytest.mark.parametrize(("lang", "option"), [("it", "Risposta E"), ("en", "Option E")])
def test_a_whole_question_is_spoken_in_its_language(dispatcher, open_window, qtbot, lang, option):
    app = open_window("Giulia", MARKET, lang=lang).press("R")
    reader = app.navigator.controls.aids.reader
    assert reader.state == "reading"  # the key has been dealt with before the engine has started

    qtbot.waitUntil(lambda: reader.state == "silent", timeout=120_000)

    assert app.window.problem is None
    log = (dispatcher / "speech-dispatcher.log").read_text("utf-8", "replace")
    assert f"language={lang}" in log.lower()
    assert app.question.passages[0].prose[1].text in log and option in log
    samples = array("h", (dispatcher / "sound.raw").read_bytes())
    assert len(samples) > 20_000 and max(samples) > 3000


def test_the_chosen_voice_reaches_the_engine(dispatcher, open_window, qtbot):
    app = open_window(lang="it").press("F2").click("Lettura, ").click("Voce successiva")
    log = dispatcher / "speech-dispatcher.log"
    qtbot.waitUntil(lambda: "la voce che" in log.read_text("utf-8", "replace"), timeout=120_000)

    name = app.window.settings.voice("it")
    assert name and f"synthesis_voice={name}".lower() in log.read_text("utf-8", "replace").lower()


def test_with_no_speech_service_a_message_says_what_to_install(speech_folder, open_window, qtbot):
    app = open_window("Giulia", MARKET).press("R")
    qtbot.waitUntil(lambda: app.window.problem is not None, timeout=60_000)

    assert "speech-dispatcher-espeak-ng" in app.focus.text()
