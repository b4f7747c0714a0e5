"""Takes work that was done without a card into the class, if the student wishes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tutor.app.classes.cardholders import Cardholder
from tutor.app.services import Services
from tutor.base.messages import Message
from tutor.store.records import Student
from tutor.ui.shell.dialogue import Action, Dialogue
from tutor.ui.student.session import Session
from tutor.ui.widgets.fields import Draft, Field


@dataclass
class Bringing:
    session: Session
    computer: Services  # whose profiles are this computer's own
    holder: Cardholder

    def offer(self, profile: Student, then: Callable[[], None]) -> None:
        draft, tasks = Draft({"name": profile.name}), self.session.tasks
        decline = partial(tasks.when_free, partial(self.holder.decline, profile), lambda _: then())
        fields = [Field("pin", "homework.pin", secret=True)] if profile.has_pin else []
        bring = partial(self._bring, lambda: profile.id, draft, lambda _: then())
        actions: list[Action] = [("classes.bring.yes", bring), ("classes.bring.no", decline)]
        lines = [Message("classes.bring.found", name=profile.name), Message("classes.bring.about")]
        self.session.show(Dialogue("classes.bring.title", lines, actions, fields, draft))

    def ask(self, back: Callable[[Message | None], None]) -> None:
        draft = Draft()
        fields = [Field("name", "classes.bring.name"), Field("pin", "classes.bring.pin", secret=True)]
        bring = partial(self._bring, lambda: draft["name"], draft, back)
        lines, cancel = [Message("classes.bring.about")], partial(back, None)
        self.session.show(
            Dialogue(
                "classes.bring.title", lines, [("classes.bring.yes", bring)], fields, draft, cancel=cancel
            )
        )

    def _bring(self, whose: Callable[[], str], draft: Draft, done: Callable[[Message], None]) -> None:
        def job() -> Message:
            profile = self.computer.profiles.sign_in(whose(), draft["pin"] or None, may_create=False)
            count = self.holder.bring(profile)
            self.computer.sharing.send_soon()
            return Message("classes.bring.done", count=count)

        self.session.tasks.attempt(job, done, draft.refuse if draft.form else done)
