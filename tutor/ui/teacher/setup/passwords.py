"""The pages on which a teacher's password is set, changed or recovered."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tutor.app.classes.passwords import passphrase
from tutor.app.classes.sharing import Sharing
from tutor.app.teacher.access import Access, ClassAccess, Entered
from tutor.app.teacher.area import TeacherArea
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import Window
from tutor.ui.widgets.fields import Draft, Field

NEW = (Field("new", "teacher.gate.new", secret=True), Field("again", "teacher.gate.again", secret=True))
ADVICE = Message("classes.password_advice")
OLD = Field("old", "teacher.password", secret=True)


def typed_twice(draft: Draft) -> str:
    if draft["new"] != draft["again"]:
        raise TutorError("teacher.gate.mismatch")
    return draft["new"]


@dataclass
class Passwords:
    window: Window
    tasks: Tasks
    sharing: Sharing
    enter: Callable[[TeacherArea, str | None], None]  # with the section to open, if not the usual one

    def progress(self) -> str:
        return self.window.page.look.say("results.fetching", count=self.sharing.fetched)

    def offered(self) -> str:
        return passphrase(self.window.settings.language)

    def recover(self, access: Access, back: Callable[[], None]) -> None:
        draft = Draft()
        submit = self.setting(draft, lambda new, lang: access.recover(draft["code"], new, lang))
        lines, fields = [Message("teacher.gate.recover")], [Field("code", "teacher.gate.code"), *NEW]
        actions = [("teacher.gate.set", submit)]
        self.window.turn_page(Dialogue("teacher.gate.forgotten", lines, actions, fields, draft, cancel=back))

    def change(self, access: Access, back: Callable[[], None]) -> None:
        draft = Draft()
        submit = self.setting(draft, lambda new, lang: access.change(draft["old"], new, lang))
        lines = [Message("classes.change_about"), ADVICE] if isinstance(access, ClassAccess) else []
        self._ask("teacher.setup.password", lines, submit, draft, back)

    def replace_key(self, access: ClassAccess, back: Callable[[], None]) -> None:
        draft = Draft()
        submit = self.setting(draft, lambda new, lang: access.replace_key(draft["old"], new, lang), "cards")
        self._ask("classes.seen.title", [Message("classes.seen.about"), ADVICE], submit, draft, back)

    def setting(
        self, draft: Draft, store: Callable[[str, str], Entered], first: str | None = None
    ) -> Callable[[], None]:
        """`store` takes the new password and the language."""

        def submit() -> None:
            lang = self.window.settings.language
            self.tasks.attempt(
                lambda: store(typed_twice(draft), lang),
                lambda entered: self.show_code(entered[0], partial(self.enter, entered[1], first)),
                draft.refuse,
            )

        return submit

    def show_code(self, code: str, go_on: Callable[[], None]) -> None:
        lines, actions = [Message("teacher.code.about")], [("teacher.code.written", go_on)]
        self.window.turn_page(
            Dialogue("teacher.gate.code", lines, actions, prominent=code, home_label="teacher.lock")
        )

    def _ask(
        self,
        title: str,
        lines: list[Message],
        submit: Callable[[], None],
        draft: Draft,
        back: Callable[[], None],
    ) -> None:
        actions = [("teacher.gate.set", submit)]
        self.window.turn_page(
            Dialogue(
                title,
                lines,
                actions,
                [OLD, *NEW],
                draft,
                self.offered() if lines else "",
                cancel=back,
                home_label="teacher.lock",
            )
        )
