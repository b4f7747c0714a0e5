"""The use cases, wired to one data folder. Each is imported at first use, for a quick start."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from tutor.app.recovery import backups_in
from tutor.base.clock import Clock, system_clock
from tutor.base.errors import TutorError
from tutor.base.location import data_folder
from tutor.base.own_files import keep_private

if TYPE_CHECKING:
    from tutor.app.sharing import Sharing
    from tutor.app.student.games import Games
    from tutor.app.student.homework import Homework
    from tutor.app.student.mock_exams import MockExams
    from tutor.app.student.own_questions import OwnQuestions
    from tutor.app.student.practice import Practice
    from tutor.app.student.profiles import Profiles
    from tutor.app.teacher.access import Access
    from tutor.store.store import Store


class Services:
    """Free to make: the store opens at first use, on the thread that uses it, and again after a failure."""

    def __init__(self, folder: Path, clock: Clock, random: Random) -> None:
        self.folder = folder
        self._clock = clock
        self.random = random

    @cached_property
    def profiles(self) -> Profiles:
        from tutor.app.student.profiles import Profiles

        return Profiles(self._store, self.sharing, self._clock)

    @cached_property
    def practice(self) -> Practice:
        from tutor.app.student.practice import Practice

        return Practice(self._store, self.profiles, self._clock, self.random)

    @cached_property
    def exams(self) -> MockExams:
        from tutor.app.student.mock_exams import MockExams

        return MockExams(self._store, self.folder, self._clock, self.random)

    @cached_property
    def games(self) -> Games:
        from tutor.app.student.games import Games

        return Games(self._store, self._clock, self.random)

    @cached_property
    def homework(self) -> Homework:
        from tutor.app.student.homework import Homework

        return Homework(self._store)

    @cached_property
    def own_questions(self) -> OwnQuestions:
        from tutor.app.student.own_questions import OwnQuestions

        return OwnQuestions(self._store, self.sharing)

    @cached_property
    def sharing(self) -> Sharing:
        from tutor.app.sharing import Sharing

        return Sharing(self._store, self.folder, self._clock)

    @cached_property
    def teacher(self) -> Access:
        from tutor.app.teacher.access import Access

        return Access(self._store, self.sharing, self._clock)

    def close(self) -> list[TutorError]:
        """Sends what is still to be sent, and gives what went wrong in that."""
        problems = self.sharing.close() if "sharing" in vars(self) else []
        if "_store" in vars(self):
            self.back_up(at_close=True)
        return problems

    def back_up(self, *, at_close: bool = False) -> None:
        """If one is due. A failure is left for the next time."""
        from tutor.store.file_backups import back_up_files
        from tutor.store.forgetting import forget_in_backups

        database = self._store.database
        with suppress(TutorError, OSError):
            forget_in_backups(database, self._clock())
        backups_in(self.folder).take_if_due(self._clock(), at_close=at_close)
        back_up_files(self.folder, self._clock())
        keep_private(self.folder)

    @cached_property
    def _store(self) -> Store:
        from tutor.store.store import open_store

        return open_store(self.folder)


def real_services() -> Services:
    return Services(data_folder(), system_clock, Random())
