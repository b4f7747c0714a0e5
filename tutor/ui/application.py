"""Starts Qt and runs the window until it is closed."""

import os
import signal
import sys
from functools import partial
from random import Random

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from tutor.base.bundled import bundled
from tutor.base.errors import TutorError
from tutor.base.location import data_folder
from tutor.base.messages import Messages
from tutor.pictures.fonts import load_fonts
from tutor.pictures.qt_imports import stop_inspecting_imports
from tutor.ui.navigator import Navigator
from tutor.ui.shell.launch import Launch
from tutor.ui.shell.window import Window


def run(launch: Launch) -> None:
    """Raises the problem on which the window is closed, if there is one."""

    application = _start_qt(Messages(launch.lang))
    load_fonts()
    navigator = Navigator(data_folder(), launch, Random())
    report_bugs_in(navigator)
    # Python's own handler would not run inside Qt's loop. Stopping dead loses nothing that was stored.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _show_to_fit(navigator.window)
    application.exec()
    for problem in navigator.close():
        print(problem.text(Messages(navigator.window.settings.language)), file=sys.stderr)
    if failure := navigator.tasks.failure:
        raise failure


def report_bugs_in(navigator: Navigator) -> None:
    """Those of the interface thread. The worker's come back as the results of their jobs."""
    sys.excepthook = lambda kind, problem, traceback: navigator.tasks.report(problem)


def _start_qt(messages: Messages) -> QApplication:
    stop_inspecting_imports()
    previous = qInstallMessageHandler(partial(_exit_if_fatal, messages, []))
    # Fusion is the same on every system, and all but hidden by the theme.
    application = QApplication(["logic-tutor", "-style", "Fusion"])
    qInstallMessageHandler(previous)
    application.setApplicationName(messages("ui.name"))
    application.setWindowIcon(QIcon(str(bundled("resources") / "icons" / "app.svg")))
    return application


def _exit_if_fatal(
    messages: Messages, heard: list[str], kind: QtMsgType, context: QMessageLogContext, text: str
) -> None:
    """Qt aborts the process when it cannot reach a display, so there is no exception to catch."""
    heard.append(text)
    if kind == QtMsgType.QtFatalMsg:
        failure = TutorError("ui.cannot_start", reason=heard[0].strip())
        print(failure.text(messages), file=sys.stderr, flush=True)
        os._exit(failure.exit_status)


def _show_to_fit(window: Window) -> None:
    room = window.screen().availableGeometry()
    if room.width() > window.width() and room.height() > window.height():
        window.show()
    else:
        window.setGeometry(room)
        window.showMaximized()
