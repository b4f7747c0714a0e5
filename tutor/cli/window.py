"""`tutor` with no command."""

import os
import sys

from tutor.base.errors import TutorError
from tutor.model.names import clean_name
from tutor.ui.shell.launch import Launch


def open_window(launch: Launch) -> None:
    if launch.student is not None:
        clean_name(launch.student)  # a wrong call is refused before anything opens
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(os.environ.get(name) for name in screens):
        raise TutorError("terminal.no_display")
    try:
        from tutor.ui.application import run  # noqa: PLC0415
    except ImportError as problem:  # a server may lack Qt's libraries, and the commands need none
        raise TutorError("terminal.no_qt", reason=problem) from problem
    run(launch)
