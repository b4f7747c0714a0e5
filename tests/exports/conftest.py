import pytest

from tutor.pictures.fonts import load_fonts


@pytest.fixture(scope="session", autouse=True)
def export_fonts(qapp):
    load_fonts()
