"""The window's first page, and the way from there to whoever signs in.

This is the seam of the start: it needs only Qt, so the window appears while `Entrance` loads the rest.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from tutor.app.settings import Value, as_stored
from tutor.base.class_link import ClassLink, imposed_link, link_in_force
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.store.records import Student
from tutor.ui.controls import Controls
from tutor.ui.shell.idle import IDLE_MINUTES, IdleWatch
from tutor.ui.shell.launch import Launch
from tutor.ui.shell.loading import LoadingPage
from tutor.ui.shell.preferences import ComputerPreferences, Preferences
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import PageBuilder
from tutor.ui.start.card import CardPage, CardState
from tutor.ui.start.page import StartActions
from tutor.ui.start.profiles import ProfilesPage, ProfilesState
from tutor.ui.student.session import Session

if TYPE_CHECKING:
    from tutor.ui.entrance import Entrance
    from tutor.ui.start.card_flow import CardFlow

_CODE = re.compile(r"(?i)[a-z2-9]{4}(-[a-z2-9]{4}){2}")
_MARK_MILLISECONDS = 500


class Navigator:
    def __init__(self, folder: Path, launch: Launch, random: Random) -> None:
        self._folder, self._launch, self._random = folder, launch, random
        self._preferences = Preferences(launch, ComputerPreferences(folder))
        self.controls = Controls(self._preferences, self._go_home, self._ask_to_sign_out, self._change)
        self.window = self.controls.window
        self.tasks = Tasks(self.window)
        self.tasks.on_damage = self._on_damage
        self.idle = IdleWatch(self.window, self._left_idle)
        self.window.holds_closing = self._holds_closing
        self._may_close = False
        self._marking = QTimer(self.window, interval=_MARK_MILLISECONDS)
        self._marking.timeout.connect(self._mark_sent)
        self._marking.start()
        if launch.student is None:
            self.window.first_painted.connect(self._show_start())
        else:
            self._show(LoadingPage)
            self.tasks.hold_keys()
            self.window.first_painted.connect(
                partial(self._once_loaded, partial(self._named, launch.student))
            )

    @cached_property
    def entrance(self) -> Entrance:
        """First asked for on the worker thread, after the first paint."""
        from tutor.ui.entrance import Entrance  # noqa: PLC0415

        return Entrance(
            self.window, self.tasks, self._folder, self._random, self._new_session, self._sign_out
        )

    def close(self) -> list[TutorError]:
        """An answer on its way to the disk still gets there. Gives what could not be sent to the class."""
        self.tasks.finish()
        return self._entered.computer.close() if self._entered else []

    @property
    def _entered(self) -> Entrance | None:
        return self.entrance if "entrance" in vars(self) else None

    def _once_loaded(self, step: Callable[[Entrance], None]) -> None:
        self.tasks.when_free(lambda: self.entrance, step)

    def _show(self, build: PageBuilder) -> None:
        self.window.show_page(build, None, self._preferences.settings)

    def _show_start(
        self, with_card: bool | None = None, notice: Message | None = None, name: str | None = None
    ) -> Callable[[], None]:
        """Gives the step that fills the page in. With `name`, only that student's card will do."""
        link = imposed = ClassLink()
        try:
            link, imposed = link_in_force(self._folder), imposed_link()
        except TutorError as fault:
            with_card, notice = True, fault
        card = CardState(link.folder or link.server_shown, not imposed, notice=notice)
        names = ProfilesState(in_a_class=bool(link))

        def with_flow(step: Callable[[CardFlow], None]) -> None:
            # What was chosen on the way in was chosen by this student.
            quiz, chosen = self._launch.selection, self._preferences.changed
            self._once_loaded(lambda entrance: step(entrance.card_flow(card, quiz, chosen)))

        def by_name(typed: str) -> None:
            if _CODE.fullmatch(typed):  # or it would become the name of a profile, for all to read
                self._show_start(True, Message("classes.code_here"))()
            else:
                self._sign_in(typed)

        def fill() -> None:
            self.tasks.in_background(lambda: self.entrance.remembered(), list_cards)
            if not shows_card:
                self.tasks.in_background(lambda: self.entrance.students(), list_students)
                self.tasks.quietly(lambda: self.entrance.computer.back_up())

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
                self._show_start(True)()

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
            switch=lambda: None if self.tasks.waiting else self._show_start(not shows_card)(),
            teach=partial(self._once_loaded, lambda entrance: entrance.teach()),
            take_part=partial(self._once_loaded, lambda entrance: entrance.take_part()),
        )
        self._show(
            partial(CardPage, state=card, actions=actions)
            if shows_card
            else partial(ProfilesPage, state=names, actions=actions)
        )
        return fill

    def _named(self, name: str, entrance: Entrance) -> None:
        """The student of the command line."""
        cards = entrance.computer.cards

        def go_on(found: tuple[bool, str | None]) -> None:
            needs_card, code = found
            if not needs_card:
                self._sign_in(name)
                return
            self._show_start(True, name=name)()
            if code and isinstance(page := self.window.page, CardPage):
                page.start_actions.by_code(code)

        self.tasks.wait_for(lambda: (cards.is_needed(name), cards.code_for(name)), go_on)

    def _sign_in(self, name_or_id: str) -> None:
        chosen = self._preferences.changed
        self._once_loaded(lambda entrance: entrance.sign_in(name_or_id, self._launch.selection, chosen))

    def _new_session(self, student: Student, stored: Mapping[str, str]) -> Session:
        self._preferences.stored = stored
        return Session(student, self.window, self.tasks, self._preferences, self._change, self._go_home)

    def _ask_to_sign_out(self, then: Callable[[], None] | None = None) -> None:
        entrance = self._entered
        if entrance and entrance.home and entrance.leaving:
            entrance.home.pause()
            self.tasks.abandon()
            entrance.leaving.begin(then or self._sign_out)
        else:
            self._sign_out()

    def _holds_closing(self) -> bool:
        """Once: a second request is obeyed."""
        leaving = self._entered and self._entered.leaving
        if self._may_close or not leaving or leaving.sent == "yes":
            return False
        self._may_close = True
        self._ask_to_sign_out(self._close_window)
        return True

    def _close_window(self) -> None:
        self.window.close()

    def _mark_sent(self) -> None:
        if leaving := self._entered and self._entered.leaving:
            self.window.show_sent(leaving.sent)

    def _left_idle(self) -> None:
        """An unsaved template would be lost, so the editor stays open."""
        if self._entered and self._entered.is_left_open and not (self.tasks.waiting or self.window.objection):
            self._sign_out(Message("classes.idle", minutes=IDLE_MINUTES))

    def _sign_out(self, notice: Message | None = None) -> None:
        self._leave()
        self._show_start(True if notice else None, notice)()

    def _leave(self) -> None:
        if self._entered:
            self._entered.leave()
        self.tasks.abandon()
        self._preferences.forget_student()
        self._may_close = False

    def _on_damage(self, damage: TutorError) -> None:
        self._leave()
        self._show(LoadingPage)
        self._once_loaded(lambda entrance: entrance.recover(damage))

    def _go_home(self) -> None:
        entrance = self._entered
        if entrance and entrance.home:
            entrance.home.show()
        elif (entrance and entrance.gate) or not self.tasks.waiting:  # a teacher can always lock
            if isinstance(self.window.page, LoadingPage):  # the command line's quiz could not start
                self._launch = replace(self._launch, selection=None)
            self._sign_out()

    def _change(self, values: Mapping[str, Value]) -> None:
        before, changes = self._preferences.settings, {name: as_stored(one) for name, one in values.items()}
        after = before.updated(changes)
        restyles = (after.language, after.presentation) != (before.language, before.presentation)
        if restyles and self.tasks.waiting:  # the question on its way is in the present style
            self.window.redraw()
            return
        self._preferences.changed.update(changes)
        self.window.apply(after)
        if home := self._entered and self._entered.home:
            home.remember(changes, restyles=restyles)
        else:
            self._preferences.computer.remember(changes)
