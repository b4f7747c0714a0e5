"""The use cases, wired to one data folder."""

import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from random import Random

from tutor.app.classes.cardholders import Cardholder, Cards
from tutor.app.classes.entry import Classes
from tutor.app.classes.founding import Founding
from tutor.app.classes.sharing import Sharing
from tutor.app.recovery import backups_in
from tutor.app.student.class_tests import ClassTests
from tutor.app.student.course import Course
from tutor.app.student.goals import Goals
from tutor.app.student.homework import Homework
from tutor.app.student.lessons import Lessons
from tutor.app.student.mock_exams import MockExams
from tutor.app.student.practice import Practice
from tutor.app.student.profiles import Profiles
from tutor.app.teacher.access import Access, ClassAccess, LocalAccess
from tutor.base.class_link import ClassLink
from tutor.base.clock import Clock, system_clock
from tutor.base.errors import TutorError
from tutor.base.location import DATABASE_NAME, data_folder
from tutor.base.own_files import keep_private
from tutor.store.file_backups import back_up_files
from tutor.store.forgetting import forget_in_backups
from tutor.store.store import Store, open_store


class Services:
    """Free to make: the store opens at first use, on the thread that uses it, and again after a failure."""

    def __init__(self, folder: Path, clock: Clock, random: Random) -> None:
        self.folder, self.clock, self.random = folder, clock, random
        self.sharing = Sharing(folder)
        self.classes = Classes(folder, self.sharing, clock)
        self.cards = Cards(folder, self.classes, self.sharing, self._profiles_here)
        self.cardholder: Cardholder | None = None

    def of(self, cardholder: Cardholder) -> "Services":
        """The same use cases, on that student's part of their class."""
        theirs = Services(self.folder, self.clock, self.random)
        theirs.sharing, theirs.classes, theirs.cardholder = self.sharing, self.classes, cardholder
        return theirs

    @cached_property
    def profiles(self) -> Profiles:
        return Profiles(self.store, self.clock)

    @cached_property
    def practice(self) -> Practice:
        return Practice(self.store, self.goals, self.clock, self.random)

    @cached_property
    def goals(self) -> Goals:
        return Goals(self.profiles, self.folder)

    @cached_property
    def course(self) -> Course:
        return Course(self.store, self.goals, self.practice, self.exams, Lessons(self.store, self.clock))

    @cached_property
    def exams(self) -> MockExams:
        return MockExams(self.store, self.folder, self.clock, self.random)

    @cached_property
    def homework(self) -> Homework:
        return Homework(self.store, self.cardholder.held if self.cardholder else None)

    @cached_property
    def class_tests(self) -> ClassTests:
        return ClassTests(self.cardholder.held if self.cardholder else None, self.sharing, self.clock)

    @property
    def teacher(self) -> Access:
        """A place that cannot be reached may hold a class, so it is taken to."""
        return self.class_teacher() if self.classes.state() in ("class", "away") else self.local_teacher()

    def class_teacher(self, link: ClassLink | None = None) -> ClassAccess:
        return ClassAccess(self.classes, self.sharing, self._profiles_here, link)

    def local_teacher(self) -> LocalAccess:
        return LocalAccess(self.store, self.sharing, self.clock)

    @property
    def founding(self) -> Founding:
        return Founding(self.folder, self.classes, self.sharing, self.clock, self.store)

    def _profiles_here(self) -> Store | None:
        return self.store if os.path.exists(self.folder / DATABASE_NAME) else None  # noqa: PTH110

    def reopen(self) -> None:
        """After the file has been replaced: it may be missing, or of an earlier format."""
        open_store(self.folder)

    def close(self) -> list[TutorError]:
        """Sends what is still to be sent, and gives what went wrong in that."""
        problems = self.sharing.close()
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
        return self.cardholder.held.store if self.cardholder else open_store(self.folder)


def real_services() -> Services:
    return Services(data_folder(), system_clock, Random())
