"""The window's first page, and the way from there to whoever signs in.

This is the seam of the start: it needs only Qt, so the window appears while `Entrance` loads the rest.
"""

from __future__ import annotations

import gc
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from tutor.app.settings import Value, as_stored
from tutor.base.errors import TutorError
from tutor.store.records import Student
from tutor.ui.controls import Controls
from tutor.ui.shell.launch import Launch
from tutor.ui.shell.loading import LoadingPage
from tutor.ui.shell.preferences import ComputerPreferences, Preferences
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import PageBuilder
from tutor.ui.start.profiles import ProfilesPage, ProfilesState
from tutor.ui.student.session import Session

if TYPE_CHECKING:
    from tutor.ui.entrance import Entrance


class Navigator:
    def __init__(self, folder: Path, launch: Launch, random: Random) -> None:
        # At Python's 700, collecting takes a fifth of the start, and now and then holds the window up.
        gc.set_threshold(10_000)
        self._folder, self._launch, self._random = folder, launch, random
        self._preferences = Preferences(launch, ComputerPreferences(folder))
        self.controls = Controls(self._preferences, self._go_home, self._sign_out, self._change)
        self.window = self.controls.window
        self.tasks = Tasks(self.window)
        self.tasks.on_damage = self._on_damage
        if launch.student is None:
            self.window.first_painted.connect(partial(self._list_students, self._show_profiles()))
        else:
            self._show(LoadingPage)
            self.tasks.hold_keys()
            self.window.first_painted.connect(partial(self._sign_in, launch.student))

    @cached_property
    def entrance(self) -> Entrance:
        """First asked for on the worker thread, after the first paint."""
        from tutor.ui.entrance import Entrance  # noqa: PLC0415

        return Entrance(
            self.window, self.tasks, self._folder, self._random, self._new_session, self._sign_out
        )

    def close(self) -> list[TutorError]:
        """An answer on its way to the disk still gets there. Gives what could not be sent to the class."""
        self.tasks.finish()
        return self._entered.services.close() if self._entered else []

    @property
    def _entered(self) -> Entrance | None:
        return self.entrance if "entrance" in vars(self) else None

    def _once_loaded(self, step: Callable[[Entrance], None]) -> None:
        self.tasks.when_free(lambda: self.entrance, step)

    def _show(self, build: PageBuilder) -> None:
        self.window.show_page(build, None, self._preferences.settings)

    def _show_profiles(self) -> ProfilesState:
        state = ProfilesState()
        teach = partial(self._once_loaded, lambda entrance: entrance.teach())
        take_part = partial(self._once_loaded, lambda entrance: entrance.take_part())
        self._show(
            partial(ProfilesPage, state=state, sign_in=self._sign_in, teach=teach, take_part=take_part)
        )
        return state

    def _list_students(self, state: ProfilesState) -> None:
        def listed(students: Sequence[Student]) -> None:
            state.students = students
            if isinstance(page := self.window.page, ProfilesPage):
                page.list_students()

        self.tasks.in_background(lambda: self.entrance.students(), listed)
        self.tasks.quietly(lambda: self.entrance.services.back_up())

    def _sign_in(self, name_or_id: str) -> None:
        # What was chosen on the way in was chosen by this student.
        chosen = self._preferences.changed
        self._once_loaded(lambda entrance: entrance.sign_in(name_or_id, self._launch.selection, chosen))

    def _new_session(self, student: Student, stored: Mapping[str, str]) -> Session:
        self._preferences.stored = stored
        return Session(student, self.window, self.tasks, self._preferences, self._change, self._go_home)

    def _sign_out(self) -> None:
        self._leave()
        self._list_students(self._show_profiles())

    def _leave(self) -> None:
        if self._entered:
            self._entered.leave()
        self.tasks.abandon()
        self._preferences.forget_student()

    def _on_damage(self, damage: TutorError) -> None:
        self._leave()
        self._show(LoadingPage)
        self._once_loaded(lambda entrance: entrance.recover(damage))

    def _go_home(self) -> None:
        entrance = self._entered
        if entrance and entrance.home:
            entrance.home.show()
        elif (entrance and entrance.lock_teacher) or not self.tasks.waiting:  # a teacher can always lock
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
        if home := self._entered and self._entered.home:
            home.remember(changes, restyles=restyles)
        else:
            self._preferences.computer.remember(changes)
