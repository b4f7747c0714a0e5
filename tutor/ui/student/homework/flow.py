"""What a student does on the page of assignments."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor.app.assignment_file import SUFFIX
from tutor.app.student.homework import Homework, Task
from tutor.app.student.profiles import Profiles
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.model.assignment import Assignment
from tutor.store.records import HAND_IN_SUFFIX
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.files import open_files, save_file
from tutor.ui.student.homework.page import HomeworkActions, HomeworkPage
from tutor.ui.student.session import Session
from tutor.ui.widgets.fields import Draft, Field


class HomeworkFlow:
    def __init__(
        self, session: Session, homework: Homework, profiles: Profiles, work_on: Callable[[Assignment], None]
    ) -> None:
        self._window, self._tasks, self._student = session.window, session.tasks, session.student
        self._homework, self._profiles, self._work_on = homework, profiles, work_on

    def show(self, notice: Message | None = None) -> None:
        say = self._window.page.look.say
        actions = HomeworkActions(
            self._work_on,
            partial(open_files, self._window, say("homework.open"), f"*{SUFFIX}", self._open),
            partial(
                save_file,
                self._window,
                say("homework.save"),
                self._student.name,
                HAND_IN_SUFFIX,
                self._hand_in,
            ),
            self._ask_for_pin,
        )

        def load() -> tuple[list[Task], bool]:
            student = self._profiles.current(self._student)
            return self._homework.tasks(student), student.has_pin

        def show(found: tuple[list[Task], bool]) -> None:
            self._window.turn_page(
                partial(HomeworkPage, tasks=found[0], has_pin=found[1], notice=notice, actions=actions)
            )

        self._tasks.when_free(load, show)

    def _open(self, paths: list[Path]) -> None:
        self._tasks.attempt(
            lambda: self._homework.open_file(self._student, paths[0]),
            lambda _: self.show(Message("homework.opened")),
            self.show,
        )

    def _hand_in(self, path: Path) -> None:
        self._tasks.attempt(
            lambda: self._homework.hand_in(self._student, path),
            lambda _: self.show(Message("homework.saved", path=path)),
            self.show,
        )

    def _ask_for_pin(self) -> None:
        draft = Draft()

        def store() -> None:
            if draft["pin"] != draft["again"]:
                raise TutorError("homework.pin_mismatch")
            self._profiles.set_pin(self._student, draft["pin"])

        def stored(_: None) -> None:
            self.show(Message("homework.pin_saved" if draft["pin"].strip() else "homework.pin_removed"))

        fields = [
            Field("pin", "homework.new_pin", secret=True),
            Field("again", "homework.pin_again", secret=True),
        ]
        save = partial(self._tasks.attempt, store, stored, draft.refuse)
        dialogue = Dialogue(
            "homework.pin",
            [Message("homework.pin_how")],
            [("teacher.edit.save", save)],
            fields,
            draft,
            cancel=self.show,
        )
        self._window.turn_page(dialogue)
