"""Whether a student's work has reached the class, and what they are told on leaving if it has not."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tutor.app.classes.cardholders import Cardholder
from tutor.app.services import Services
from tutor.base.messages import Message
from tutor.store.records import HAND_IN_SUFFIX
from tutor.ui.shell.dialogue import Action, Dialogue
from tutor.ui.shell.files import save_file
from tutor.ui.student.session import Session


@dataclass
class Leaving:
    session: Session
    services: Services
    holder: Cardholder

    @property
    def sent(self) -> str:
        if not self.holder.held.has_unsent:
            return "yes"
        return "soon" if self.services.sharing.is_reaching(self.holder.held) else "no"

    def begin(self, leave: Callable[[], None]) -> None:
        def tried(_: object) -> None:
            if self.holder.held.has_unsent:
                self._warn(Message("classes.unsent.about"), leave)
            else:
                leave()

        self.session.tasks.wait_for(self.services.sharing.bring_in, tried)

    def _warn(self, line: Message, leave: Callable[[], None], *, saved: bool = False) -> None:
        session = self.session

        def save(path: Path) -> None:
            session.tasks.attempt(
                partial(self.services.homework.hand_in, session.student, path),
                lambda _: self._warn(Message("homework.saved", path=path), leave, saved=True),
                lambda fault: self._warn(fault, leave),
            )

        def choose() -> None:
            title = session.window.page.look.say("homework.save")
            save_file(session.window, title, session.student.name, HAND_IN_SUFFIX, save)

        actions: list[Action] = [
            ("homework.save", choose),
            ("ui.problem.retry", partial(self.begin, leave)),
            ("classes.unsent.leave", leave),
        ]
        actions = [("ui.header.leave", leave)] if saved else actions
        session.window.show_sent("no")
        session.show(Dialogue("classes.unsent.title", [line], actions, cancel=session.go_home))
