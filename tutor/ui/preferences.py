"""Whose settings are in force, and where a change to them is kept."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tutor.model.selection import LEVELS
from tutor.ui.display import LANGUAGE, ComputerPreferences, Display
from tutor.ui.launch import Launch

LEVEL = "level"


@dataclass
class Preferences:
    """From weakest to strongest: the system, the computer, the student, --lang, and a change just made."""

    launch: Launch
    computer: ComputerPreferences
    stored: Mapping[str, str] = field(default_factory=dict)  # the student's
    changed: dict[str, str] = field(default_factory=dict)

    @property
    def display(self) -> Display:
        forced = {LANGUAGE: self.launch.lang} if self.launch.lang_forced else {}
        chosen = {**self.computer.values, **self.stored, **forced, **self.changed}
        return Display(self.launch.lang).with_preferences(chosen)

    @property
    def level(self) -> int | None:
        chosen = {**self.stored, **self.changed}.get(LEVEL)
        return next((level for level in LEVELS if str(level) == chosen), None)

    def forget_student(self) -> None:
        self.stored, self.changed = {}, {}
