"""Qt for a command that only prints, on a computer that may have no display and no fonts."""

from functools import cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from tutor.base.bundled import bundled


@cache
def start_without_display() -> QCoreApplication:
    application = QApplication.instance() or QApplication(["logic-tutor", "-platform", "offscreen"])
    for path in sorted((bundled("resources") / "fonts").glob("Inter-*.otf")):
        QFontDatabase.addApplicationFont(str(path))
    return application
