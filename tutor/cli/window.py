"""`tutor` with no command."""

import os
import sys
from collections.abc import Callable

from tutor.app.services import real_services
from tutor.base.errors import TutorError
from tutor.model.names import clean_name
from tutor.ui.shell.launch import Launch


def open_window(launch: Launch) -> int:
    """Returns the exit status once the window is closed."""
    if launch.student is not None:
        clean_name(launch.student)  # a wrong call is refused before anything opens
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(os.environ.get(name) for name in screens):
        raise TutorError("terminal.no_display")
    if launch.student is None:
        return _load_qt()(real_services(), launch, None)
    from tutor.app.head_start import head_start

    with head_start() as ahead:
        return _load_qt()(real_services(), launch, ahead)


def _load_qt() -> Callable[..., int]:
    try:
        from tutor.ui.quick_imports import stop_reading_sources

        stop_reading_sources()
        from tutor.ui.application import run
    except ImportError as problem:
        raise TutorError("terminal.no_qt", reason=problem) from problem
    return run
