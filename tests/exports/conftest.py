import os

import pytest

from tests.exports.browser import LentBrowser, OwnBrowser
from tests.programs import require_programs
from tutor.pictures.fonts import load_fonts


@pytest.fixture(scope="session", autouse=True)
def export_fonts(qapp):
    load_fonts()


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    if port := os.environ.get("LENT_BROWSER_PORT"):
        browser = LentBrowser(int(port))
    else:
        require_programs("chromium", "sh")
        browser = OwnBrowser(tmp_path_factory.mktemp("profile"))
    yield browser
    browser.close()
