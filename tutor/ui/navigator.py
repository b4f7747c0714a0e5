"""Who is signed in, and whose settings are in force."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from tutor.app.services import Services
from tutor.app.settings import Value, as_stored
from tutor.base.errors import TutorError
from tutor.ui.controls import Controls
from tutor.ui.shell.launch import Launch
from tutor.ui.shell.loading import LoadingPage
from tutor.ui.shell.preferences import ComputerPreferences, Preferences
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import PageBuilder
from tutor.ui.start.entrance import Entrance

if TYPE_CHECKING:
    from tutor.app.head_start import Begun, HeadStart
    from tutor.store.records import Student
    from tutor.ui.student.session import Visit


class Navigator:
    """`self._services` is used only inside jobs, which run on the worker thread."""

    def __init__(self, services: Services, launch: Launch, head_start: HeadStart | None = None) -> None:
        self._services, self._launch = services, launch
        self._preferences = Preferences(launch, ComputerPreferences(services.folder))
        self._visit: Visit | None = None
        self.controls = Controls(self._preferences, self._go_home, self._sign_out, self._change)
        self.window = self.controls.window
        self.tasks = Tasks(self.window, services.folder)
        self._entrance = Entrance(
            self.window, self.tasks, services, self._show, self._signed_in, self._sign_out
        )
        self.tasks.on_damage = self._on_damage
        # Work starts after the first paint: its imports would otherwise hold the window back.
        if launch.student is None:
            self.window.first_painted.connect(self._entrance.show_profiles(launch.selection))
        else:
            self._show(LoadingPage)
            self.tasks.hold_keys()
            self.window.first_painted.connect(partial(self._open_for, launch.student, head_start))

    def _open_for(self, name: str, head_start: HeadStart | None) -> None:
        lesson = self._launch.selection
        sign_in = partial(self._entrance.sign_in, lesson, name)
        if not (head_start and lesson):
            sign_in()
            return
        from tutor.app.head_start import Request

        request = Request(
            self._services.folder, self._services.random, name, lesson, self._preferences.surroundings
        )

        def meet() -> Begun | None:
            head_start.ask(request)
            import_module("tutor.ui.student.session")
            return head_start.result()

        self.tasks.wait_for(meet, lambda begun: self._take_over(begun) if begun else sign_in())

    def _take_over(self, begun: Begun) -> None:
        visit = self._new_visit(begun.student, begun.preferences)
        self.window.hand_to(begun.student.name, self._preferences.settings)
        visit.quizzes.take_over(begun)
        if chosen := dict(self._preferences.changed):
            self.tasks.in_background(lambda: self._services.profiles.remember(begun.student, chosen))

    def _new_visit(self, student: Student, stored: Mapping[str, str]) -> Visit:
        # The worker has loaded it: the first window waits for none of its pages.
        from tutor.ui.student.session import Visit

        self._preferences.stored = stored
        self._visit = Visit(
            self.window, self.tasks, self._services, student, self._preferences, self._show, self._change
        )
        return self._visit

    def _show(self, build: PageBuilder) -> None:
        name = self._visit.student.name if self._visit else None
        self.window.show_page(build, name, self._preferences.settings)

    def _signed_in(self, student: Student) -> None:
        # What was chosen on the way in was chosen by this student.
        chosen, lesson = dict(self._preferences.changed), self._launch.selection

        def load() -> dict[str, str]:
            import_module("tutor.ui.student.session")
            if chosen:
                self._services.profiles.remember(student, chosen)
            return self._services.profiles.preferences(student)

        def loaded(stored: dict[str, str]) -> None:
            visit = self._new_visit(student, stored)
            if lesson:
                self._show(LoadingPage)
                visit.quizzes.practise(lesson)
            else:
                visit.go_home()

        self.tasks.wait_for(load, loaded)

    def _sign_out(self) -> None:
        self._forget_student()
        self._entrance.show_profiles(self._launch.selection)()

    def _forget_student(self) -> None:
        if self._visit:
            self._visit.end()
        self.tasks.abandon()
        self._visit = None
        self._preferences.forget_student()

    def _on_damage(self, damage: TutorError) -> None:
        self._forget_student()
        self._entrance.offer_backup(damage)

    def _go_home(self) -> None:
        if self._visit:
            self._visit.go_home()
        elif self._entrance.teacher or not self.tasks.waiting:  # a teacher can always lock
            if isinstance(self.window.page, LoadingPage):  # the command line's quiz could not start
                self._launch = replace(self._launch, selection=None)
            self._sign_out()

    def _change(self, values: Mapping[str, Value]) -> None:
        before, changes = self._preferences.settings, {name: as_stored(one) for name, one in values.items()}
        after = before.updated(changes)
        restyles = (after.language, after.presentation) != (before.language, before.presentation)
        if restyles and self.tasks.waiting:  # the question on its way is in the present style
            self.window.redraw()
            return
        self._preferences.changed.update(changes)
        self.window.apply(after)
        if (visit := self._visit) is None:
            self._preferences.computer.remember(changes)
            return
        self.tasks.in_background(lambda: self._services.profiles.remember(visit.student, changes))
        if restyles:
            visit.quizzes.restyle()
