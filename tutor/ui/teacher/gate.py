"""The way into the teacher area, and out of it."""

from collections.abc import Callable
from functools import partial

from tutor.app.classes.entry import State
from tutor.app.classes.places import typed_link
from tutor.app.services import Services
from tutor.app.teacher.access import LEAST_PASSWORD_LENGTH, Access
from tutor.app.teacher.area import TeacherArea
from tutor.base.class_link import ClassLink, imposed_link
from tutor.base.messages import Message
from tutor.ui.shell.dialogue import Action, Dialogue
from tutor.ui.shell.place_dialogue import ask_for_place
from tutor.ui.shell.tasks import Step, Tasks
from tutor.ui.shell.window import Window
from tutor.ui.teacher.assignments.flow import open_assignments
from tutor.ui.teacher.collecting import open_collecting
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.experiment import open_experiment
from tutor.ui.teacher.exporting.page import open_exporting
from tutor.ui.teacher.projector.menu import open_projector
from tutor.ui.teacher.results.flow import open_results
from tutor.ui.teacher.setup.founding import FoundingFlow
from tutor.ui.teacher.setup.page import SetupActions, open_setup
from tutor.ui.teacher.setup.passwords import NEW, OLD, Passwords
from tutor.ui.teacher.students.cards import open_cards
from tutor.ui.teacher.students.page import open_students
from tutor.ui.teacher.templates.flow import open_templates
from tutor.ui.widgets.fields import Draft


class TeacherGate:
    def __init__(self, window: Window, tasks: Tasks, services: Services) -> None:
        self._window, self._tasks, self._services = window, tasks, services
        self._passwords = Passwords(window, tasks, services.sharing, self._enter)
        self._area: TeacherArea | None = None

    @property
    def holds_a_class(self) -> bool:
        return self._services.sharing.opened is not None

    def knock(self) -> None:
        def look() -> Step:
            state = self._services.classes.state()
            if state in ("class", "away"):
                return partial(
                    self._ask, self._services.class_teacher(), self._ways("another", "elsewhere", "local")
                )
            return self._local() if state == "alone" else partial(self._no_class, state)

        self._window.teachers_section = "setup"
        self._tasks.wait_for(look, lambda step: step())

    def lock(self) -> None:
        if self._area:
            self._area.lock()

    def _local(self) -> Step:
        access = self._services.local_teacher()
        if access.gate() == "locked":
            return partial(self._ask, access, self._ways("elsewhere"))
        return partial(self._first_use, access)

    def _ways(self, *names: str) -> list[Action]:
        ways: dict[str, Callable[[], None]] = {
            **dict.fromkeys(("create", "another", "upgrade"), partial(self._found, self.knock)),
            "elsewhere": self._ask_where,
            "local": partial(self._tasks.step, self._local),
        }
        return [
            (f"classes.way.{one}", ways[one]) for one in names if one != "elsewhere" or not imposed_link()
        ]

    def _ask(self, access: Access, others: list[Action]) -> None:
        draft = Draft()

        def submit() -> None:
            unlock = partial(access.unlock, draft["old"])
            self._tasks.attempt(unlock, self._enter, draft.refuse, self._passwords.progress)

        recover = partial(self._passwords.recover, access, partial(self._ask, access, others))
        actions: list[Action] = [("teacher.gate.enter", submit), ("teacher.gate.forgotten", recover), *others]
        self._window.turn_page(Dialogue("teacher.title", [], actions, [OLD], draft))

    def _first_use(self, access: Access) -> None:
        draft = Draft()
        submit = self._passwords.setting(draft, partial(access.change, None))
        lines = [Message("teacher.gate.first", least=LEAST_PASSWORD_LENGTH), Message("teacher.gate.in_a_lab")]
        actions = [("teacher.gate.set", submit), *self._ways("create", "elsewhere")]
        self._window.turn_page(Dialogue("teacher.title", lines, actions, NEW, draft))

    def _no_class(self, state: State) -> None:
        actions = self._ways("upgrade" if state == "upgrade" else "create", "elsewhere", "local")
        self._window.turn_page(Dialogue("teacher.title", [Message(f"classes.gate.{state}")], actions))

    def _ask_where(self) -> None:
        def submit(draft: Draft) -> None:
            def look() -> Step:
                link = typed_link(draft["place"])
                if self._services.classes.state(link) == "upgrade":
                    return partial(self._found, self.knock, link)
                self._services.classes.require_a_class(link)
                return partial(self._ask, self._services.class_teacher(link), self._ways("elsewhere"))

            self._tasks.attempt(look, lambda step: step(), draft.refuse)

        ask_for_place(
            self._window, "teacher.setup.folder", [Message("classes.where_teacher")], submit, self.knock
        )

    def _found(self, cancel: Callable[[], None], link: ClassLink | None = None) -> None:
        done = partial(self._enter, first="cards")
        FoundingFlow(self._window, self._tasks, self._services, self._passwords, done, cancel, link).begin()

    def _enter(self, area: TeacherArea, first: str | None = None) -> None:
        self.lock()
        self._area, services = area, self._services
        access = services.class_teacher if area.held else services.local_teacher
        setup = SetupActions(
            change_password=lambda: self._passwords.change(access(), back),
            password_seen=lambda: self._passwords.replace_key(services.class_teacher(), back),
            create_class=lambda: self._found(back),
        )
        sections: dict[str, Callable[[Desk], None]] = {
            "results": open_results,
            "students": open_students,
            **({"cards": open_cards} if area.held else {}),
            "assignments": open_assignments,
            "projector": open_projector,
            "collect": open_collecting,
            "templates": open_templates,
            "export": open_exporting,
            "experiment": open_experiment,
            "setup": partial(open_setup, actions=setup),
        }
        desk = Desk(self._window, self._tasks, area, sections)

        def back() -> None:
            """A password that was tried on the way may have shut the class."""
            if area.held is services.sharing.opened:
                desk.open("setup")
            else:
                self.knock()

        desk.run(
            lambda: area.store.students.all(),
            lambda students: desk.open((first or "results") if students else "students"),
        )
