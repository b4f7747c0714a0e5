"""The way into the teacher area, and out of it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor.app.sharing import Sharing
from tutor.app.teacher.access import LEAST_PASSWORD_LENGTH, Access, Gate
from tutor.app.teacher.area import TeacherArea
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.files import open_folder
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import Window
from tutor.ui.teacher.assignments.pages import open_assignments
from tutor.ui.teacher.collecting import open_collecting
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.experiment import open_experiment
from tutor.ui.teacher.exporting.page import open_exporting
from tutor.ui.teacher.results.flow import open_results
from tutor.ui.teacher.setup.page import open_setup
from tutor.ui.teacher.students.page import open_students
from tutor.ui.teacher.templates.flow import open_templates
from tutor.ui.widgets.fields import Draft, Field

_NEW = (Field("new", "teacher.gate.new", secret=True), Field("again", "teacher.gate.again", secret=True))
_OLD = Field("old", "teacher.password", secret=True)


class TeacherGate:
    def __init__(self, window: Window, tasks: Tasks, access: Access, sharing: Sharing) -> None:
        self._window, self._tasks, self._access, self._sharing = window, tasks, access, sharing
        self._area: TeacherArea | None = None

    def knock(self) -> None:
        def look_up() -> Gate:
            self._sharing.bring_in()
            return self._access.gate()

        pages = {"locked": self._ask, "unset": self._first_use, "class-has-none": self._no_password}
        self._tasks.wait_for(look_up, lambda gate: pages[gate]())

    def lock(self) -> None:
        if self._area:
            self._area.lock()

    def _ask(self) -> None:
        draft = Draft()

        def submit() -> None:
            self._tasks.attempt(lambda: self._access.unlock(draft["old"]), self._enter, draft.refuse)

        actions = [("teacher.gate.enter", submit), ("teacher.gate.forgotten", self._recover)]
        self._window.turn_page(Dialogue("teacher.title", [], actions, [_OLD], draft))

    def _first_use(self) -> None:
        draft = Draft()

        def join(folder: Path) -> None:
            self._tasks.attempt(lambda: self._access.join(str(folder)), lambda _: self.knock(), draft.refuse)

        submit = self._with_new_password(draft, lambda new: self._access.set_first(new))
        choose = partial(open_folder, self._window, self._window.page.look.say("teacher.setup.folder"), join)
        lines = [
            Message("teacher.gate.first", least=LEAST_PASSWORD_LENGTH),
            Message("teacher.gate.in_a_lab"),
            Message("teacher.gate.not_encrypted"),
        ]
        self._window.turn_page(
            Dialogue(
                "teacher.title",
                lines,
                [("teacher.gate.set", submit), ("teacher.gate.join", choose)],
                _NEW,
                draft,
            )
        )

    def _no_password(self) -> None:
        self._window.turn_page(
            Dialogue("teacher.title", [Message("teacher.class_has_none")], [("ui.problem.retry", self.knock)])
        )

    def _recover(self) -> None:
        draft = Draft()
        submit = self._with_new_password(draft, lambda new: self._access.recover(draft["code"], new))
        fields = [Field("code", "teacher.gate.code"), *_NEW]
        self._window.turn_page(
            Dialogue(
                "teacher.gate.forgotten",
                [Message("teacher.gate.recover")],
                [("teacher.gate.set", submit)],
                fields,
                draft,
                cancel=self._ask,
            )
        )

    def _change_password(self, desk: Desk) -> None:
        draft = Draft()
        submit = self._with_new_password(draft, lambda new: self._access.change(draft["old"], new))
        back = partial(desk.open, "setup")
        self._window.turn_page(
            Dialogue(
                "teacher.setup.password",
                [],
                [("teacher.gate.set", submit)],
                [_OLD, *_NEW],
                draft,
                cancel=back,
                home_label="teacher.lock",
            )
        )

    def _with_new_password(self, draft: Draft, store: Callable[[str], str]) -> Callable[[], None]:
        def job() -> tuple[str, TeacherArea]:
            if draft["new"] != draft["again"]:
                raise TutorError("teacher.gate.mismatch")
            return store(draft["new"]), self._access.unlock(draft["new"])

        def show_code(result: tuple[str, TeacherArea]) -> None:
            code, area = result
            actions = [("teacher.code.written", partial(self._enter, area))]
            self._window.turn_page(
                Dialogue(
                    "teacher.gate.code",
                    [Message("teacher.code.about")],
                    actions,
                    prominent=code,
                    home_label="teacher.lock",
                )
            )

        return partial(self._tasks.attempt, job, show_code, draft.refuse)

    def _enter(self, area: TeacherArea) -> None:
        self.lock()
        self._area = area
        sections: dict[str, Callable[[Desk], None]] = {
            "results": open_results,
            "students": open_students,
            "assignments": open_assignments,
            "collect": open_collecting,
            "templates": open_templates,
            "export": open_exporting,
            "experiment": open_experiment,
            "setup": partial(open_setup, change_password=self._change_password),
        }
        desk = Desk(self._window, self._tasks, area, sections)
        desk.run(
            lambda: area.store.students.all(),
            lambda students: desk.open("results" if students else "students"),
        )
