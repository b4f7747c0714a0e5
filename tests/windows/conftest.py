from tests.classroom.conftest import computer, folder, lab, place, running_server, school, server
from tests.ui.conftest import fonts, open_window

__all__ = ["computer", "folder", "fonts", "lab", "open_window", "place", "running_server", "school", "server"]
