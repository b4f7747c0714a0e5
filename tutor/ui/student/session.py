"""Who is signed in. Signing out drops it, and with it every flow that was given it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from tutor.app.settings import Settings, Value
from tutor.store.records import Student
from tutor.ui.shell.preferences import Preferences
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import PageBuilder, Window


@dataclass
class Session:
    student: Student
    window: Window
    tasks: Tasks
    preferences: Preferences
    change: Callable[[Mapping[str, Value]], None]  # the student's settings
    go_home: Callable[[], None]
    at_the_end: list[Callable[[], None]] = field(default_factory=list)
    at_hand: set[str] = field(default_factory=set)  # the open parts of the working space, on every page

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def show(self, build: PageBuilder) -> None:
        self.window.show_page(build, self.student.name, self.settings)
