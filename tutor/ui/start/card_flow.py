"""From a card to the student's home page."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tutor.app.classes.cardholders import Cardholder
from tutor.app.classes.places import typed_link
from tutor.app.services import Services
from tutor.base.class_link import ClassLink, store_link
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.store.records import CARD_SUFFIX
from tutor.ui.shell.files import open_files
from tutor.ui.shell.place_dialogue import ask_for_place
from tutor.ui.shell.tasks import Step, Tasks
from tutor.ui.shell.window import Window
from tutor.ui.start.card import CardState
from tutor.ui.widgets.fields import Draft


@dataclass
class CardFlow:
    window: Window
    tasks: Tasks
    services: Services
    state: CardState
    enter: Callable[[Cardholder], None]
    show_start: Callable[[], None]  # afresh

    def by_code(self, code: str, name: str | None = None) -> None:
        """With `name`, the card must be that student's."""
        cards = self.services.cards

        def job() -> Step:
            try:
                return self._entered(cards.sign_in_as(name, code) if name else cards.sign_in(code))
            except TutorError as refusal:
                if refusal.key == "classes.none_here" and not self.services.sharing.link:
                    return partial(self._ask_where, code)
                raise

        self.tasks.attempt(job, lambda step: step(), self.state.draft.refuse)

    def by_file(self, draft: Draft | None = None) -> None:
        """A refusal goes to `draft`, or else to the page of the code."""
        title = self.window.page.look.say("classes.open_card")
        open_files(self.window, title, f"*{CARD_SUFFIX}", lambda paths: self.with_file(paths[0], draft))

    def with_file(self, path: Path, draft: Draft | None = None) -> None:
        def job() -> Step:
            return self._entered(self.services.cards.sign_in_with_file(path))

        self.tasks.attempt(job, lambda step: step(), (draft or self.state.draft).refuse)

    def change_place(self) -> None:
        """It is kept only if it holds a class, so a wrong choice leads straight back here."""

        def keep(typed: str) -> None:
            link = typed_link(typed) if typed.strip() else ClassLink()
            if link:
                self.services.classes.require_a_class(link)
            store_link(self.services.folder, link)

        def submit(draft: Draft) -> None:
            self.tasks.attempt(partial(keep, draft["place"]), lambda _: self.show_start(), draft.refuse)

        lines = [Message("classes.where"), Message("classes.where_none")]
        ask_for_place(self.window, "teacher.setup.folder", lines, submit, self.show_start)

    def _ask_where(self, code: str) -> None:
        def submit(draft: Draft) -> None:
            def job() -> Step:
                return self._entered(self.services.cards.sign_in(code, typed_link(draft["place"])))

            self.tasks.attempt(job, lambda step: step(), draft.refuse)

        lines, typed = [Message("classes.where")], Draft()
        by_file = [("classes.open_card", partial(self.by_file, typed))]
        ask_for_place(self.window, "teacher.setup.folder", lines, submit, self.show_start, typed, by_file)

    def _entered(self, holder: Cardholder) -> Step:
        if self.state.mine:
            holder.remember(True)
        return partial(self.enter, holder)
