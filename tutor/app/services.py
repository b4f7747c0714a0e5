"""The use cases, wired to one data folder."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from random import Random

from tutor.app.recovery import backups_in
from tutor.app.sharing import Sharing
from tutor.app.student.homework import Homework
from tutor.app.student.mock_exams import MockExams
from tutor.app.student.practice import Practice
from tutor.app.student.profiles import Profiles
from tutor.app.teacher.access import Access
from tutor.base.clock import Clock, system_clock
from tutor.base.errors import TutorError
from tutor.base.location import data_folder
from tutor.base.own_files import keep_private
from tutor.store.file_backups import back_up_files
from tutor.store.forgetting import forget_in_backups
from tutor.store.store import Store, open_store


class Services:
    """Free to make: the store opens at first use, on the thread that uses it, and again after a failure."""

    def __init__(self, folder: Path, clock: Clock, random: Random) -> None:
        self.folder = folder
        self.clock = clock
        self.random = random

    @cached_property
    def profiles(self) -> Profiles:
        return Profiles(self.store, self.sharing, self.clock)

    @cached_property
    def practice(self) -> Practice:
        return Practice(self.store, self.profiles, self.clock, self.random)

    @cached_property
    def exams(self) -> MockExams:
        return MockExams(self.store, self.folder, self.clock, self.random)

    @cached_property
    def homework(self) -> Homework:
        return Homework(self.store)

    @cached_property
    def sharing(self) -> Sharing:
        return Sharing(self.store, self.folder, self.clock)

    @cached_property
    def teacher(self) -> Access:
        return Access(self.store, self.sharing, self.clock)

    def reopen(self) -> None:
        """After the file has been replaced: it may be missing, or of an earlier format."""
        open_store(self.folder)

    def close(self) -> list[TutorError]:
        """Sends what is still to be sent, and gives what went wrong in that."""
        problems = self.sharing.close() if "sharing" in vars(self) else []
        if "store" in vars(self):
            self.back_up(at_close=True)
        return problems

    def back_up(self, *, at_close: bool = False) -> None:
        """If one is due. A failure is left for the next time."""
        database = self.store.database
        with suppress(TutorError, OSError):
            forget_in_backups(database, self.clock())
        backups_in(self.folder).take_if_due(self.clock(), at_close=at_close)
        back_up_files(self.folder, self.clock())
        keep_private(self.folder)

    @cached_property
    def store(self) -> Store:
        return open_store(self.folder)


def real_services() -> Services:
    return Services(data_folder(), system_clock, Random())
