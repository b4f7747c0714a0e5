"""Before anyone is signed in: the profiles, a PIN, the teacher's door, and recovery of a damaged file."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from tutor.app.recovery import backups_in, restore, when_taken
from tutor.app.services import Services
from tutor.base.clock import system_clock
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.model.selection import Selection
from tutor.ui.shell.dialogue import Action, Dialogue, DialoguePage
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import PageBuilder, Window
from tutor.ui.start.profiles import ProfilesPage, ProfilesState
from tutor.ui.widgets.fields import Draft, Field

if TYPE_CHECKING:
    from tutor.store.backup_series import Backup
    from tutor.store.records import Student
    from tutor.ui.teacher.gate import TeacherGate


@dataclass
class Entrance:
    window: Window
    tasks: Tasks
    services: Services
    show: Callable[[PageBuilder], None]
    signed_in: Callable[[Student], None]
    start_again: Callable[[], None]
    teacher: TeacherGate | None = None

    def show_profiles(self, lesson: Selection | None) -> Callable[[], None]:
        """Returns the step that fills in the list of names."""
        state = ProfilesState()
        if self.teacher:
            self.teacher.lock()
        self.teacher = None
        self.show(
            partial(
                ProfilesPage,
                state=state,
                sign_in=partial(self.sign_in, lesson),
                teach=self._teach,
                take_part=self._take_part,
            )
        )

        def listed(students: Sequence[Student]) -> None:
            state.students = students
            if isinstance(page := self.window.page, ProfilesPage):
                page.list_students()

        def from_the_class() -> Sequence[Student]:
            self.services.sharing.bring_in()
            return self.services.profiles.all()

        def load() -> None:
            lang = self.window.settings.language
            self.tasks.in_background(from_the_class, listed)
            self.tasks.warm_up(lambda: self.services.practice.check(Selection(), lang))
            self.tasks.warm_up(partial(import_module, "tutor.ui.student.session"))
            self.tasks.warm_up(partial(import_module, "tutor.ui.student.home.flow"))
            self.tasks.warm_up(self.services.back_up)

        return load

    def sign_in(self, lesson: Selection | None, name_or_id: str) -> None:
        lang = self.window.settings.language

        def job() -> Callable[[], None]:
            from tutor.app.student.profiles import PinNeeded

            if lesson:  # a wrong call must not leave a new profile behind
                self.services.practice.check(lesson, lang)
            if not self.services.sharing.has_tried:
                self.services.sharing.bring_in()
            try:
                return partial(self.signed_in, self.services.profiles.sign_in(name_or_id))
            except PinNeeded as need:
                return partial(self._ask_for_pin, need.student)

        if not self.tasks.waiting:
            self.tasks.wait_for(job, lambda step: step())

    def offer_backup(self, damage: TutorError) -> None:
        backups, say = backups_in(self.services.folder), self.window.page.look.say

        def recover(backup: Backup | None) -> list[Message]:
            if backup is None:
                aside = backups.recover(None, system_clock())
                return [Message("store.recovery.aside", aside=aside)] if aside else []
            lines = []
            for one in restore(self.services.folder, backup, system_clock()):
                lines.append(Message("store.restored", path=one.path, when=when_taken(one.backup, say)))
                lines += [Message("store.recovery.aside", aside=one.aside)] if one.aside else []
            return lines

        def recovered(lines: list[Message]) -> None:
            self._tell("store.recovery.done", lines, [("window.more", self.start_again)])

        def offer(backup: Backup | None) -> None:
            line, main = Message("store.no_backup", folder=self.services.folder), "store.recovery.afresh"
            if backup:
                line = Message("store.recovery.offer", when=when_taken(backup, say))
                main = "store.recovery.restore"
            actions: list[Action] = [
                (main, partial(self.tasks.wait_for, partial(recover, backup), recovered)),
                ("ui.problem.retry", self.start_again),
            ]
            if damage.key == "store.lost":
                self._tell("store.recovery.lost_title", [damage, line], actions)
            else:
                self._tell("store.recovery.title", [damage, line, Message("store.recovery.kept")], actions)
            self.tasks.failure = damage  # for the exit status, until something works

        self.tasks.abandon()
        self.tasks.wait_for(backups.latest_good, offer)

    def _tell(self, title: str, lines: Sequence[Message], actions: Sequence[Action]) -> None:
        self.show(partial(DialoguePage, dialogue=Dialogue(title, lines, actions)))

    def _ask_for_pin(self, student: Student) -> None:
        draft = Draft()
        enter = partial(
            self.tasks.attempt,
            lambda: self.services.profiles.sign_in(student.id, draft["pin"]),
            self.signed_in,
            draft.refuse,
        )
        lines, fields = (
            [Message("practice.pin_needed", name=student.name)],
            [Field("pin", "homework.pin", secret=True)],
        )
        self.show(
            partial(
                DialoguePage,
                dialogue=Dialogue(
                    "homework.pin",
                    lines,
                    [("ui.profiles.start", enter)],
                    fields,
                    draft,
                    cancel=self.start_again,
                ),
            )
        )

    def _take_part(self) -> None:
        from tutor.ui.experiment.participant import take_part

        take_part(self.window, self.tasks, self.services, self.start_again)

    def _teach(self) -> None:
        from tutor.ui.teacher.gate import TeacherGate  # the first window need not wait for all its pages

        if not self.tasks.waiting:
            self.teacher = TeacherGate(self.window, self.tasks, self.services)
            self.teacher.knock()
