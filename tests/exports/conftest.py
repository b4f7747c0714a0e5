import pytest

from tests.exports.browser import Browser
from tests.programs import require_programs
from tutor.pictures.fonts import load_fonts


@pytest.fixture(scope="session", autouse=True)
def export_fonts(qapp):
    load_fonts()


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    require_programs("chromium", "sh")
    browser = Browser(tmp_path_factory.mktemp("profile"))
    yield browser
    browser.close()
