"""A failure before the window exists, in a program that has no console to print it on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox


def alert(title: str, text: str) -> None:
    _application = QApplication.instance() or QApplication(["logic-tutor"])
    box = QMessageBox(QMessageBox.Icon.Critical, title, text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()
