"""The window's first page, and the way from there to whoever signs in.

This is the seam of the start: it needs only Qt, so the window appears while `Entrance` loads the rest.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from tutor.app.settings import Value, as_stored
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.store.records import Student
from tutor.ui.controls import Controls
from tutor.ui.shell.idle import IDLE_MINUTES, IdleWatch
from tutor.ui.shell.launch import Launch
from tutor.ui.shell.loading import LoadingPage
from tutor.ui.shell.preferences import ComputerPreferences, Preferences
from tutor.ui.shell.size import keep_size
from tutor.ui.shell.tasks import Tasks
from tutor.ui.starting import Start
from tutor.ui.student.session import Session

if TYPE_CHECKING:
    from tutor.ui.entrance import Entrance

_MARK_MILLISECONDS = 500


class Navigator:
    def __init__(self, folder: Path, launch: Launch, random: Random) -> None:
        self._folder, self._random = folder, random
        self._preferences = Preferences(launch, ComputerPreferences(folder))
        self.controls = Controls(
            self._preferences, self._go_home, self._go_to, self._ask_to_sign_out, self._change
        )
        self.window = self.controls.window
        self.tasks = Tasks(self.window)
        self.tasks.on_damage = self._on_damage
        self._start = Start(
            self.window, self.tasks, folder, self._preferences, lambda: self.entrance, launch.selection
        )
        self.idle = IdleWatch(self.window, self._left_idle)
        keep_size(self.window, self._preferences.computer)
        self.window.holds_closing = self._holds_closing
        self._may_close = self._locks_next = False
        self.window.rebuilt.connect(lambda _: QTimer.singleShot(0, self.window, self._lock_if_due))
        self._marking = QTimer(self.window, interval=_MARK_MILLISECONDS)
        self._marking.timeout.connect(self._mark_sent)
        self._marking.start()
        if launch.student is None:
            self.window.first_painted.connect(self._start.show_first())
        else:
            self._start.show_page(LoadingPage)
            self.tasks.hold_keys()
            self.window.first_painted.connect(
                partial(self._start.once_loaded, partial(self._start.named, launch.student))
            )

    @cached_property
    def entrance(self) -> Entrance:
        """First asked for on the worker thread, after the first paint."""
        from tutor.ui.entrance import Entrance  # noqa: PLC0415

        return Entrance(
            self.window,
            self.tasks,
            self._folder,
            self._random,
            self._new_session,
            self._sign_out,
            self._preferences.launch.assignment,
        )

    def close(self) -> list[TutorError]:
        """An answer on its way to the disk still gets there. Gives what could not be sent to the class."""
        self.tasks.finish()
        return self._entered.computer.close() if self._entered else []

    @property
    def _entered(self) -> Entrance | None:
        return self.entrance if "entrance" in vars(self) else None

    def _new_session(self, student: Student, stored: Mapping[str, str]) -> Session:
        self._preferences.stored = stored
        return Session(student, self.window, self.tasks, self._preferences, self._change, self._go_home)

    def _ask_to_sign_out(self, then: Callable[[], None] | None = None) -> None:
        entrance = self._entered
        if entrance and entrance.home and entrance.leaving:
            entrance.home.pause()
            self.tasks.abandon()
            entrance.leaving.begin(then or self._sign_out)
        else:
            self._sign_out()

    def _holds_closing(self) -> bool:
        """Once: a second request is obeyed."""
        leaving = self._entered and self._entered.leaving
        if self._may_close or not leaving or leaving.sent == "yes":
            return False
        self._may_close = True
        self._ask_to_sign_out(self._close_window)
        return True

    def _close_window(self) -> None:
        self.window.close()

    def _mark_sent(self) -> None:
        if leaving := self._entered and self._entered.leaving:
            self.window.show_sent(leaving.sent)

    def _left_idle(self) -> None:
        """An editor's unsaved work would be lost, so it stays open, and the class locks on leaving it."""
        if self._entered and self._entered.is_left_open and not self.tasks.waiting:
            self._locks_next = bool(self.window.objection)
            if not self._locks_next:
                key = "classes.idle_form" if self.window.has_unsaved() else "classes.idle"
                self._sign_out(Message(key, minutes=IDLE_MINUTES))

    def _lock_if_due(self) -> None:
        if self._locks_next and not self.window.objection:
            self._sign_out(Message("classes.idle", minutes=IDLE_MINUTES))

    def _sign_out(self, notice: Message | None = None) -> None:
        self._leave()
        self._start.show(True if notice else None, notice)()

    def _leave(self) -> None:
        if self._entered:
            self._entered.leave()
        self.tasks.abandon()
        self._preferences.forget_student()
        self._may_close = self._locks_next = False

    def _on_damage(self, damage: TutorError) -> None:
        self._leave()
        self._start.show_page(LoadingPage)
        self._start.once_loaded(lambda entrance: entrance.recover(damage))

    def _go_home(self) -> None:
        entrance = self._entered
        if entrance and entrance.home:
            entrance.home.show()
        elif (entrance and entrance.gate) or not self.tasks.waiting:  # a teacher can always lock
            if isinstance(self.window.page, LoadingPage):  # the command line's quiz could not start
                self._start.quiz = None
            self.window.leave(self._sign_out)

    def _go_to(self, place: str) -> None:
        if home := self._entered and self._entered.home:
            home.go_to(place)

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
