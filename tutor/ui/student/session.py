"""One student's time in the window, from signing in to signing out."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from tutor.app.services import Services
from tutor.app.settings import Value
from tutor.store.records import Student
from tutor.ui.shell.preferences import Preferences
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import PageBuilder, Window
from tutor.ui.student.quizzes import Quizzes

if TYPE_CHECKING:
    from tutor.ui.student.home.flow import HomeFlow


@dataclass
class Visit:
    window: Window
    tasks: Tasks
    services: Services
    student: Student
    preferences: Preferences
    show: Callable[[PageBuilder], None]
    change: Callable[[Mapping[str, Value]], None]

    def __post_init__(self) -> None:
        self.quizzes = Quizzes(self)
        self._home: HomeFlow | None = None

    def go_home(self) -> None:
        self.from_home(lambda home: home.show())

    def from_home(self, step: Callable[[HomeFlow], None]) -> None:
        """Its pages are loaded on the worker thread, and only now: a lesson's first question needs none."""

        def loaded(_: object) -> None:
            from tutor.ui.student.home.flow import HomeFlow

            self._home = self._home or HomeFlow(self)
            step(self._home)

        if not self.tasks.waiting:
            self.tasks.wait_for(lambda: import_module("tutor.ui.student.home.flow"), loaded)

    def end(self) -> None:
        if self._home:
            self._home.end()
