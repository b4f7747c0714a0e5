"""One path from nothing to printed cards: the password, the list, the place, and then the cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from tutor.app.classes.founding import Survey
from tutor.app.classes.passwords import require_strong
from tutor.app.classes.places import typed_link
from tutor.app.services import Services
from tutor.app.teacher import roster
from tutor.app.teacher.area import TeacherArea
from tutor.app.text.classes import list_lines, survey_lines
from tutor.base.class_link import ClassLink, imposed_link
from tutor.base.messages import Message
from tutor.rosters.model import Entry
from tutor.ui.shell.dialogue import Action, Dialogue
from tutor.ui.shell.place_dialogue import ask_for_place
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import Window
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.setup.passwords import ADVICE, NEW, Passwords, typed_twice
from tutor.ui.teacher.students.importing import choose_file, paste
from tutor.ui.widgets.fields import Draft, Field


@dataclass
class FoundingFlow:
    window: Window
    tasks: Tasks
    services: Services
    passwords: Passwords
    done: Callable[[TeacherArea], None]
    cancel: Callable[[], None]
    link: ClassLink | None  # where the teacher has already named the place
    _password: str = ""
    _place: Draft = field(default_factory=Draft)

    def begin(self) -> None:
        draft, lang = Draft(), self.window.settings.language

        def check() -> TeacherArea:
            require_strong(typed_twice(draft), lang)
            self._password = draft["new"]
            return roster.waiting_list(self.services.sharing, self.services.folder, self.services.clock)

        submit = partial(self.tasks.attempt, check, self._ask_for_list, draft.refuse)
        lines = [Message("classes.step.password_about"), ADVICE]
        self.window.turn_page(
            Dialogue(
                "classes.step.password",
                lines,
                [("classes.next", submit)],
                NEW,
                draft,
                self.passwords.offered(),
                self.cancel,
            )
        )

    def _ask_for_list(self, waiting: TeacherArea) -> None:
        desk = Desk(self.window, self.tasks, waiting, {})

        def back(imported: Message | None) -> None:
            if imported:
                self.tasks.when_free(partial(roster.entries_of, waiting), self._ask_where)
            else:
                self._ask_for_list(waiting)

        actions: list[Action] = [
            ("teacher.import.file", partial(choose_file, desk, back)),
            ("teacher.import.paste", partial(paste, desk, back)),
            ("classes.step.no_list", partial(self._ask_where, [])),
        ]
        lines = [Message("classes.step.list_about")]
        self.window.turn_page(Dialogue("classes.step.list", lines, actions, cancel=self.cancel))

    def _ask_where(self, listed: Sequence[Entry]) -> None:
        founding, present = self.services.founding, self.link or self.services.sharing.link
        preview = partial(self._preview, listed)
        if imposed_link():
            self.tasks.when_free(partial(founding.survey, self.services.sharing.link), preview)
            return
        self._place.typed.setdefault("place", present.folder or present.server_shown)

        def submit(draft: Draft) -> None:
            def job() -> Survey:
                is_the_same = present and draft["place"] == (present.folder or present.server_shown)
                return founding.survey(present if is_the_same else typed_link(draft["place"]))

            self.tasks.attempt(job, preview, draft.refuse, self.passwords.progress)

        lines = [Message("classes.step.place_about")]
        ask_for_place(self.window, "classes.step.place", lines, submit, self.cancel, self._place)

    def _preview(self, listed: Sequence[Entry], survey: Survey) -> None:
        draft, founding = Draft(), self.services.founding

        def create() -> tuple[str | None, TeacherArea]:
            if (held := founding.existing(survey.link, self._password)) is None:
                survey.check(draft["old"])
            founded = founding.found(survey, self._password, held)
            area = self.services.class_teacher().enter(founded.held)
            roster.apply(area, listed)
            return founded.recovery_code, area

        def created(result: tuple[str | None, TeacherArea]) -> None:
            code, area = result
            if code:
                self.passwords.show_code(code, partial(self.done, area))
            else:
                self.done(area)

        def submit() -> None:
            if survey.guards:
                self.tasks.attempt(create, created, draft.refuse, self.passwords.progress)
            else:
                self.tasks.when_free(create, created, self.passwords.progress)

        actions: list[Action] = [
            ("classes.way.upgrade" if survey.upgrades else "classes.step.create", submit)
        ]
        if survey.gathered.local_ids:
            without = partial(founding.survey, survey.link, with_local=False)
            again = partial(self.tasks.when_free, without, partial(self._preview, listed))
            actions.append(("classes.step.without_local", again))
        fields = [Field("old", "classes.old_password", secret=True)] if survey.guards else []
        back = self.cancel if imposed_link() else partial(self._ask_where, listed)
        lines = [*list_lines(survey, listed), *survey_lines(survey)]
        self.window.turn_page(Dialogue("classes.step.check", lines, actions, fields, draft, cancel=back))
