"""Asks which file to open or to save, with the system's own dialog."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QStandardPaths, Qt, QTimer, QTranslator
from PySide6.QtWidgets import QDialogButtonBox, QFileDialog, QSplitter

from tutor.base.windows import usable_stem
from tutor.ui.shell.window import Window


def open_files(
    window: Window, title: str, patterns: str, chosen: Callable[[list[Path]], None], *, several: bool = False
) -> None:
    """`patterns` is such as "*.csv *.xlsx"."""
    dialog = _dialog(window, title, chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters([patterns, "*"])
    dialog.open()


def open_folder(window: Window, title: str, chosen: Callable[[Path], None]) -> None:
    dialog = _dialog(window, title, lambda paths: chosen(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.open()


def save_file(window: Window, title: str, name: str, suffix: str, chosen: Callable[[Path], None]) -> None:
    """`name` is only a suggestion, and may be anyone's text. `suffix` has its dot."""
    dialog = _dialog(window, title, lambda paths: chosen(paths[0]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"*{suffix}")
    dialog.setDefaultSuffix(suffix.lstrip("."))
    dialog.selectFile(f"{usable_stem(name)}{suffix}")
    dialog.open()


def _dialog(window: Window, title: str, chosen: Callable[[list[Path]], None]) -> QFileDialog:
    # Where the system has no dialog, Qt's own needs its words translated.
    translator = QTranslator()
    if translator.load(
        f"qtbase_{window.settings.language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    ):
        QCoreApplication.installTranslator(translator)
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    dialog = QFileDialog(window, title, str(documents if documents.is_dir() else Path.home()))
    dialog.setOption(QFileDialog.Option.DontUseNativeDialog, window.settings.scans)
    if window.settings.scans:
        QTimer.singleShot(0, dialog, lambda: _focus_cancel(dialog))
    dialog.setViewMode(QFileDialog.ViewMode.List)  # the columns of the other view would cut large text
    translator.setParent(dialog)
    look = window.page.look
    # Qt's Italian lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, look.say("ui.files.look_in"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, look.say("ui.files.type"))
    dialog.setStyleSheet(f"* {{ font-family: '{look.theme.family}'; font-size: {look.theme.text.small}px; }}")
    dialog.resize(window.size() * 0.8)
    if columns := dialog.findChild(QSplitter):  # the list of places has a fixed width, which cuts large text
        columns.setSizes([dialog.width() // 3, 2 * dialog.width() // 3])
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.filesSelected.connect(lambda names: chosen([Path(name) for name in names]))
    return dialog


def _focus_cancel(dialog: QFileDialog) -> None:
    """No scan reaches into the dialog, so the next press of the switch must lead out again."""
    if buttons := dialog.findChild(QDialogButtonBox):
        buttons.button(QDialogButtonBox.StandardButton.Cancel).setFocus()
