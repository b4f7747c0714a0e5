"""Whose settings are in force, and where a change to them is kept."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from PySide6.QtCore import QSettings

from tutor.app.settings import Settings
from tutor.base.own_files import keep_private
from tutor.base.windows import has_high_contrast
from tutor.ui.shell.launch import Launch

_CALLED_PACE = 30  # tenths of a second


class ComputerPreferences:
    """In force until someone signs in. A small file, since the window opens before the database does."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = str(folder / "display.ini")
        file = QSettings(self._path, QSettings.Format.IniFormat)
        self.values = {name: str(file.value(name)) for name in file.allKeys()}

    def remember(self, changes: Mapping[str, str]) -> None:
        self.values.update(changes)
        file = QSettings(self._path, QSettings.Format.IniFormat)
        for name, value in changes.items():
            file.setValue(name, value)
        file.sync()
        keep_private(self._folder)


@dataclass
class Preferences:
    """From weakest to strongest: the system, the computer, the student, the command line, a new change."""

    launch: Launch
    computer: ComputerPreferences
    stored: Mapping[str, str] = field(default_factory=dict)  # the student's
    changed: dict[str, str] = field(default_factory=dict)
    switch_called: bool = False  # on the first page. It lasts for one visit, and is stored nowhere

    @property
    def settings(self) -> Settings:
        usual = {"theme": "system"} if has_high_contrast() else {}
        chosen = {**usual, **self.computer.values, **self.stored, **self.launch.forced, **self.changed}
        settings = Settings(self.launch.lang).updated(chosen)
        if self.switch_called and not (settings.scans or "scan_tenths" in self.changed):
            return replace(settings, scan_tenths=_CALLED_PACE)
        return settings

    def forget_student(self) -> None:
        self.stored, self.changed, self.switch_called = {}, {}, False
