"""What a student does on the page of assignments."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tutor.app.assignment_file import SUFFIX
from tutor.app.services import Services
from tutor.app.student.homework import Task
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.model.assignment import Assignment
from tutor.store.records import HAND_IN_SUFFIX, Student
from tutor.ui.shell.dialogue import Dialogue, DialoguePage
from tutor.ui.shell.files import open_files, save_file
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import Window
from tutor.ui.student.homework.page import HomeworkActions, HomeworkPage
from tutor.ui.widgets.fields import Draft, Field


@dataclass(frozen=True)
class HomeworkFlow:
    window: Window
    tasks: Tasks
    services: Services
    student: Student
    work_on: Callable[[Assignment], None]

    def show(self, notice: Message | None = None) -> None:
        say = self.window.page.look.say
        actions = HomeworkActions(
            self.work_on,
            partial(open_files, self.window, say("homework.open"), f"*{SUFFIX}", self._open),
            partial(
                save_file, self.window, say("homework.save"), self.student.name, HAND_IN_SUFFIX, self._hand_in
            ),
            self._ask_for_pin,
        )

        def load() -> tuple[list[Task], bool]:
            student = self.services.profiles.current(self.student)
            return self.services.homework.tasks(student), student.has_pin

        def show(found: tuple[list[Task], bool]) -> None:
            self.window.turn_page(
                partial(HomeworkPage, tasks=found[0], has_pin=found[1], notice=notice, actions=actions)
            )

        if not self.tasks.waiting:
            self.tasks.wait_for(load, show)

    def _open(self, paths: list[Path]) -> None:
        self.tasks.attempt(
            lambda: self.services.homework.open_file(self.student, paths[0]),
            lambda _: self.show(Message("homework.opened")),
            self.show,
        )

    def _hand_in(self, path: Path) -> None:
        self.tasks.attempt(
            lambda: self.services.homework.hand_in(self.student, path),
            lambda _: self.show(Message("homework.saved", path=path)),
            self.show,
        )

    def _ask_for_pin(self) -> None:
        draft = Draft()

        def store() -> None:
            if draft["pin"] != draft["again"]:
                raise TutorError("homework.pin_mismatch")
            self.services.profiles.set_pin(self.student, draft["pin"])

        def stored(_: None) -> None:
            self.show(Message("homework.pin_saved" if draft["pin"].strip() else "homework.pin_removed"))

        fields = [
            Field("pin", "homework.new_pin", secret=True),
            Field("again", "homework.pin_again", secret=True),
        ]
        save = partial(self.tasks.attempt, store, stored, draft.refuse)
        dialogue = Dialogue(
            "homework.pin",
            [Message("homework.pin_how")],
            [("teacher.edit.save", save)],
            fields,
            draft,
            cancel=self.show,
        )
        self.window.turn_page(partial(DialoguePage, dialogue=dialogue))
