import pytest

from tests.programs import require_speech_libraries
from tests.ui.driver import Driver
from tutor.pictures.fonts import load_fonts
from tutor.ui.shell.launch import Launch


@pytest.fixture(scope="session")
def fonts(qapp):
    load_fonts()


@pytest.fixture
def mock_voice(monkeypatch):
    """Qt's own engine for tests, which has no Italian. Given a window, it notes what its voice is handed."""
    require_speech_libraries()
    monkeypatch.setenv("TUTOR_SPEECH_ENGINE", "mock")

    def overhear(app):
        voice, said = app.navigator.controls.aids.reader.voice, []
        say = voice.say
        voice.say = lambda *request: (said.append(request[:3]), say(*request))
        return said

    return overhear


@pytest.fixture
def open_window(qtbot, fonts, data_dir):
    """Opening a second window closes the first, as a restart does."""
    drivers = []

    def open_window(
        student=None, selection=None, *, lang="en", forced=False, wait=True, folder=data_dir, **options
    ):
        for driver in drivers:
            driver.close()
        drivers.append(Driver(folder, Launch(lang, forced, student, selection), **options))
        return drivers[-1].settle() if wait else drivers[-1]

    yield open_window
    for driver in drivers:
        driver.close()
