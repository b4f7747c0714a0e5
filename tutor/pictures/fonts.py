"""The bundled fonts, which the window and every export share."""

from PySide6.QtGui import QFontDatabase

from tutor.base.bundled import bundled


def load_fonts() -> None:
    for path in sorted((bundled("resources") / "fonts").glob("*.[ot]tf")):
        QFontDatabase.addApplicationFont(str(path))
