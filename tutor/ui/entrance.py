"""Lets a student, a teacher or a participant in, and gives each the use cases that they need.

What a first question need not wait for is loaded when it is opened, on the worker thread.
"""

# ruff: noqa: PLC0415
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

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
from tutor.ui.start.recovery import Recovery
from tutor.ui.student.home.flow import HomeFlow
from tutor.ui.student.outcome_tile import Redo
from tutor.ui.student.session import Session
from tutor.ui.widgets.fields import Draft, Field


@dataclass
class Entrance:
    """The store opens in the first job that needs it. From then on any thread may take a use case."""

    window: Window
    tasks: Tasks
    folder: Path
    random: Random
    new_session: Callable[[Student, Mapping[str, str]], Session]
    start_again: Callable[[], None]
    home: HomeFlow | None = None
    lock_teacher: Callable[[], None] | None = None

    def __post_init__(self) -> None:
        self.services = Services(self.folder, system_clock, self.random)

    def students(self) -> Sequence[Student]:
        self.services.sharing.bring_in()
        return self.services.profiles.all()

    def sign_in(self, name_or_id: str, quiz: Selection | None, chosen: Mapping[str, str]) -> None:
        services, lang = self.services, self.window.settings.language
        enter = partial(self._enter, quiz, chosen)

        def job() -> Step:
            if quiz:  # a wrong call must not leave a new profile behind
                services.practice.check(quiz, lang)
            if not services.sharing.has_tried:
                services.sharing.bring_in()
            try:
                return partial(enter, services.profiles.sign_in(name_or_id))
            except PinNeeded as need:
                return partial(self._ask_for_pin, need.student, enter)

        self.tasks.step(job)

    def teach(self) -> None:
        def load() -> Step:
            from tutor.ui.teacher.gate import TeacherGate

            gate = TeacherGate(self.window, self.tasks, self.services.teacher, self.services.sharing)
            self.lock_teacher = gate.lock
            return gate.knock

        self.tasks.step(load)

    def take_part(self) -> None:
        def load() -> Step:
            from tutor.app.experiment.taking_part import TakingPart
            from tutor.ui.experiment.participant import Participation

            services = self.services
            taking_part = TakingPart(services.store, services.sharing, services.clock, Random())
            return Participation(
                self.window, self.tasks, taking_part, services.homework, self.start_again
            ).begin

        self.tasks.step(load)

    def recover(self, damage: TutorError) -> None:
        Recovery(self.window, self.tasks, self.folder, self.services.reopen, self.start_again).offer(damage)

    def leave(self) -> None:
        if self.home:
            self.home.end()
        if self.lock_teacher:
            self.lock_teacher()
        self.home = self.lock_teacher = None

    def _games(self, session: Session) -> Step:
        from tutor.app.student.games import Games
        from tutor.ui.student.games.flow import GamesFlow

        services = self.services
        games = Games(services.store, services.clock, services.random)
        return GamesFlow(session, games, services.sharing.send_soon).choose

    def _own_question(self, session: Session, practise: Redo) -> Step:
        from tutor.app.student.own_questions import OwnQuestions
        from tutor.ui.student.own_question.flow import OwnQuestionFlow

        return OwnQuestionFlow(
            session, OwnQuestions(self.services.store, self.services.sharing), practise
        ).show

    def _enter(self, quiz: Selection | None, chosen: Mapping[str, str], student: Student) -> None:
        profiles, settings = self.services.profiles, dict(chosen)

        def load() -> dict[str, str]:
            if settings:
                profiles.remember(student, settings)
            return profiles.preferences(student)

        def loaded(stored: dict[str, str]) -> None:
            session = self.new_session(student, stored)
            self.home = HomeFlow(session, self.services, self._games, self._own_question)
            if quiz:
                session.show(LoadingPage)
                self.home.quizzes.practise(quiz)
            else:
                self.home.show()

        self.tasks.wait_for(load, loaded)

    def _ask_for_pin(self, student: Student, enter: Callable[[Student], None]) -> None:
        draft = Draft()

        def check() -> None:
            self.tasks.attempt(
                lambda: self.services.profiles.sign_in(student.id, draft["pin"]), enter, draft.refuse
            )

        lines = [Message("practice.pin_needed", name=student.name)]
        fields, actions = [Field("pin", "homework.pin", secret=True)], [("ui.profiles.start", check)]
        self.window.turn_page(
            Dialogue("homework.pin", lines, actions, fields, draft, cancel=self.start_again)
        )
