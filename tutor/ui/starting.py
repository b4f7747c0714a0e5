"""The first page, which asks for a name or for a card. Like the navigator, it needs only Qt."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.base.class_link import ClassLink, imposed_link, link_in_force
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.model.selection import Selection
from tutor.store.records import Student
from tutor.ui.shell.preferences import Preferences
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import PageBuilder, Window
from tutor.ui.start.card import CardPage, CardState
from tutor.ui.start.page import StartActions
from tutor.ui.start.profiles import ProfilesPage, ProfilesState

if TYPE_CHECKING:
    from tutor.ui.entrance import Entrance
    from tutor.ui.start.card_flow import CardFlow

_CODE = re.compile(r"(?i)[a-z2-9]{4}(-[a-z2-9]{4}){2}")


@dataclass
class Start:
    window: Window
    tasks: Tasks
    folder: Path
    preferences: Preferences
    entrance: Callable[[], Entrance]  # slow the first time, so first called on the worker thread
    quiz: Selection | None  # the command line's

    def once_loaded(self, step: Callable[[Entrance], None]) -> None:
        self.tasks.when_free(self.entrance, step)

    def show_page(self, build: PageBuilder) -> None:
        self.window.show_page(build, None, self.preferences.settings)

    def show(
        self,
        with_card: bool | None = None,
        notice: Message | None = None,
        name: str | None = None,
        card_file: Path | None = None,
    ) -> Callable[[], None]:
        """Gives the step that fills the page in. With `name`, only that student's card will do."""
        link = imposed = ClassLink()
        try:
            link, imposed = link_in_force(self.folder), imposed_link()
        except TutorError as fault:
            with_card, notice = True, fault
        card = CardState(link.folder or link.server_shown, not imposed, notice=notice)
        names = ProfilesState(in_a_class=bool(link), notice=notice)

        def with_flow(step: Callable[[CardFlow], None]) -> None:
            # What was chosen on the way in was chosen by this student.
            quiz, chosen = self.quiz, self.preferences.changed
            self.once_loaded(lambda entrance: step(entrance.card_flow(card, quiz, chosen)))

        def by_name(typed: str) -> None:
            if _CODE.fullmatch(typed):  # or it would become the name of a profile, for all to read
                self.show(True, Message("classes.code_here"))()
            else:
                self._sign_in(typed)

        def fill() -> None:
            if card_file:
                with_flow(lambda flow: flow.with_file(card_file))
                return
            self.tasks.in_background(lambda: self.entrance().remembered(), list_cards)
            if not shows_card:
                self.tasks.in_background(lambda: self.entrance().students(), list_students)
                self.tasks.quietly(lambda: self.entrance().computer.back_up())

        def list_cards(remembered: Sequence[tuple[str, str]]) -> None:
            card.remembered = remembered
            if remembered and isinstance(self.window.page, CardPage):
                self.window.redraw()
            elif (
                remembered
                and with_card is None
                and isinstance(self.window.page, ProfilesPage)
                and not names.typed
            ):
                self.show(True)()

        def list_students(students: Sequence[Student]) -> None:
            names.students = students
            if isinstance(page := self.window.page, ProfilesPage):
                page.list_students()

        shows_card = bool(link) if with_card is None else with_card
        actions = StartActions(
            by_name,
            by_code=lambda code: with_flow(lambda flow: flow.by_code(code, name)),
            by_file=partial(with_flow, lambda flow: flow.by_file()),
            change_place=partial(with_flow, lambda flow: flow.change_place()),
            switch=lambda: None if self.tasks.waiting else self.show(not shows_card)(),
            teach=partial(self.once_loaded, lambda entrance: entrance.teach()),
            take_part=partial(self.once_loaded, lambda entrance: entrance.take_part()),
        )
        self.show_page(
            partial(CardPage, state=card, actions=actions)
            if shows_card
            else partial(ProfilesPage, state=names, actions=actions)
        )
        return fill

    def show_first(self) -> Callable[[], None]:
        """An assignment's file waits for whoever signs in."""
        launch = self.preferences.launch
        if launch.card:
            return self.show(True, card_file=launch.card)
        file = launch.assignment
        return self.show(notice=Message("homework.sign_in_to_open", name=file.name) if file else None)

    def named(self, name: str, entrance: Entrance) -> None:
        """The student of the command line."""
        cards = entrance.computer.cards

        def go_on(found: tuple[bool, str | None]) -> None:
            needs_card, code = found
            if not needs_card:
                self._sign_in(name)
                return
            self.show(True, name=name)()
            if code and isinstance(page := self.window.page, CardPage):
                page.start_actions.by_code(code)

        self.tasks.wait_for(lambda: (cards.is_needed(name), cards.code_for(name)), go_on)

    def _sign_in(self, name_or_id: str) -> None:
        chosen = self.preferences.changed
        self.once_loaded(lambda entrance: entrance.sign_in(name_or_id, self.quiz, chosen))
