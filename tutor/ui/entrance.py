"""Lets a student, a teacher or a participant in, and gives each the use cases that they need.

What a first question need not wait for is loaded when it is opened, on the worker thread.
"""

# ruff: noqa: PLC0415
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from tutor.app.classes.cardholders import Cardholder
from tutor.app.services import Services
from tutor.app.student.profiles import PinNeeded
from tutor.base.clock import system_clock
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.model.selection import Selection
from tutor.store.records import Student
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.loading import LoadingPage
from tutor.ui.shell.tasks import Step, Tasks
from tutor.ui.shell.window import Window
from tutor.ui.start.card import CardState
from tutor.ui.start.card_flow import CardFlow
from tutor.ui.start.recovery import Recovery
from tutor.ui.student.home.flow import HomeFlow, Redo
from tutor.ui.student.homework.bringing import Bringing
from tutor.ui.student.leaving import Leaving
from tutor.ui.student.session import Session
from tutor.ui.widgets.fields import Draft, Field

if TYPE_CHECKING:
    from tutor.ui.teacher.gate import TeacherGate


@dataclass
class Entrance:
    """The store opens in the first job that needs it. From then on any thread may take a use case."""

    window: Window
    tasks: Tasks
    folder: Path
    random: Random
    new_session: Callable[[Student, Mapping[str, str]], Session]
    start_again: Callable[[], None]
    assignment: Path | None  # a file that waits for the first student
    home: HomeFlow | None = None
    leaving: Leaving | None = None  # of one who has entered with a card
    gate: "TeacherGate | None" = None

    def __post_init__(self) -> None:
        self.computer = self.services = Services(self.folder, system_clock, self.random)

    @property
    def is_left_open(self) -> bool:
        """Whether someone else could walk up to a class that is open."""
        if self.leaving:
            return not self.leaving.holder.is_remembered
        return bool(self.gate and self.gate.holds_a_class)

    def students(self) -> Sequence[Student]:
        return self.computer.profiles.all()

    def remembered(self) -> list[tuple[str, str]]:
        self.computer.sharing.send_soon()  # whatever was left waiting
        return [(one.name, one.code) for one in self.computer.cards.remembered()]

    def sign_in(self, name_or_id: str, quiz: Selection | None, chosen: Mapping[str, str]) -> None:
        services, lang = self.computer, self.window.settings.language
        enter = partial(self._enter, quiz, chosen, None)

        def job() -> Step:
            if quiz:  # a wrong call must not leave a new profile behind
                services.practice.check(quiz, lang)
            try:
                return partial(enter, services.profiles.sign_in(name_or_id))
            except PinNeeded as need:
                return partial(self._ask_for_pin, need.student, enter)

        self.tasks.step(job)

    def card_flow(self, state: CardState, quiz: Selection | None, chosen: Mapping[str, str]) -> CardFlow:
        def enter(holder: Cardholder) -> None:
            self._enter(quiz, chosen, holder, holder.student)

        return CardFlow(self.window, self.tasks, self.computer, state, enter, self.start_again)

    def teach(self) -> None:
        def load() -> Step:
            from tutor.ui.teacher.gate import TeacherGate

            self.gate = TeacherGate(self.window, self.tasks, self.computer)
            return self.gate.knock

        self.tasks.step(load)

    def take_part(self) -> None:
        def load() -> Step:
            from tutor.app.experiment.taking_part import TakingPart
            from tutor.ui.experiment.participant import Participation

            services = self.computer
            taking_part = TakingPart(
                services.store, services.sharing, services.classes, services.clock, Random()
            )
            return Participation(self.window, self.tasks, taking_part, self.start_again).begin

        self.tasks.step(load)

    def recover(self, damage: TutorError) -> None:
        Recovery(self.window, self.tasks, self.folder, self.computer.reopen, self.start_again).offer(damage)

    def leave(self) -> None:
        if self.home:
            self.home.end()
        if self.gate:
            self.gate.lock()
        self.home = self.gate = self.leaving = None
        self.services = self.computer
        self.window.show_sent("")
        self.tasks.quietly(self.computer.sharing.release)  # after whatever is still to be stored

    def _games(self, session: Session) -> Step:
        from tutor.app.student.games import Games
        from tutor.ui.student.games.flow import GamesFlow

        services = self.services
        games = Games(services.store, services.clock, services.random)
        return GamesFlow(session, games, services.sharing.send_soon).choose

    def _own_question(self, session: Session, practise: Redo, learn: Callable[[str], None]) -> Step:
        from tutor.app.student.own_questions import OwnQuestions
        from tutor.ui.student.own_question.flow import OwnQuestionFlow

        return OwnQuestionFlow(
            session,
            OwnQuestions(self.services.store, self.services.sharing, self.services.classes),
            practise,
            learn,
        ).show

    def _enter(
        self, quiz: Selection | None, chosen: Mapping[str, str], holder: Cardholder | None, student: Student
    ) -> None:
        services, settings = self.computer.of(holder) if holder else self.computer, dict(chosen)

        def load() -> Step:
            if settings:
                services.profiles.remember(student, settings)
            return partial(
                loaded, services.profiles.settings_of(student), holder.namesake() if holder else None
            )

        def loaded(stored: dict[str, str], namesake: Student | None) -> None:
            session = self.new_session(student, stored)
            bringing = Bringing(session, self.computer, holder) if holder else None
            self.services = services
            self.leaving = Leaving(session, services, holder) if holder else None
            self.window.show_sent(self.leaving.sent if self.leaving else "")
            home = self.home = HomeFlow(session, services, self._games, self._own_question, bringing)

            def begin() -> None:
                if quiz:
                    session.show(LoadingPage)
                    home.quizzes.practise(quiz)
                elif file := self.assignment:
                    self.assignment = None
                    session.show(LoadingPage)
                    home.homework.open_file(file)
                else:
                    home.show()

            if bringing and namesake:
                bringing.offer(namesake, begin)
            else:
                begin()

        self.tasks.wait_for(load, lambda step: step())

    def _ask_for_pin(self, student: Student, enter: Callable[[Student], None]) -> None:
        draft = Draft()

        def check() -> None:
            self.tasks.attempt(
                lambda: self.computer.profiles.sign_in(student.id, draft["pin"]), enter, draft.refuse
            )

        lines = [Message("practice.pin_needed", name=student.name)]
        fields, actions = [Field("pin", "homework.pin", secret=True)], [("ui.profiles.start", check)]
        self.window.turn_page(
            Dialogue("homework.pin", lines, actions, fields, draft, cancel=self.start_again)
        )
