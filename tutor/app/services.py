"""The use cases, wired to one data folder."""

from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from tutor.app.clock import Clock
from tutor.app.practice import Practice
from tutor.app.profiles import Profiles
from tutor.reports.overview import overview
from tutor.store.records import Student, Tally

if TYPE_CHECKING:
    from tutor.store.store import Store


class Services:
    """Free to make: the store opens at first use, on the thread that uses it, and again after a failure."""

    def __init__(self, folder: Path, clock: Clock, random: Random) -> None:
        self.folder = folder
        self._clock = clock
        self._random = random

    @cached_property
    def profiles(self) -> Profiles:
        return Profiles(self._store, self._clock)

    @cached_property
    def practice(self) -> Practice:
        return Practice(self._store, self.profiles, self._clock, self._random)

    def overview(self) -> list[tuple[Student, Tally]]:
        return overview(self._store)

    @cached_property
    def _store(self) -> "Store":
        from tutor.store.store import open_store

        return open_store(self.folder)
