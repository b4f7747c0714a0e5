from tests.classroom.conftest import computer, folder, lab
from tests.ui.conftest import fonts, open_window

__all__ = ["computer", "folder", "fonts", "lab", "open_window"]
