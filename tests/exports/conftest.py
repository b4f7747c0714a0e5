import pytest

from tutor.ui.application import load_fonts


@pytest.fixture(scope="session", autouse=True)
def export_fonts(qapp):
    load_fonts()
