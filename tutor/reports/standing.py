"""Where a student stands: all that is worked out from their latest questions."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from tutor.base.local_time import local_day, midnight
from tutor.reports.ability import Abilities, abilities_of
from tutor.reports.weak_spots import WeakSpot, weak_spots_of
from tutor.store.records import Encounter, Student
from tutor.store.store import Store

# So that planning costs the same however long the log is.
REMEMBERED, OF_EACH_TOPIC = 600, 25  # questions


@dataclass(frozen=True)
class Standing:
    now: datetime
    exam: date | None
    encounters: tuple[Encounter, ...]  # the oldest first

    @property
    def today(self) -> date:
        return local_day(self.now)

    @cached_property
    def new(self) -> tuple[Encounter, ...]:
        """First meetings: remembering an answer is not knowing a topic."""
        return tuple(one for one in self.encounters if not one.redone)

    @cached_property
    def abilities(self) -> Abilities:
        return abilities_of(self.new, self.now)

    @cached_property
    def spots(self) -> tuple[WeakSpot, ...]:
        """The weakest first."""
        return weak_spots_of(self.new, midnight(self.exam) if self.exam else None)

    @property
    def due(self) -> tuple[WeakSpot, ...]:
        return tuple(spot for spot in self.spots if spot.due <= self.now)

    @property
    def to_redo(self) -> tuple[Encounter, ...]:
        """Missed, and not right first time since; the newest first."""
        latest: dict[str, Encounter] = {}
        for one in reversed(self.encounters):
            latest.setdefault(one.question_id, one)
        return tuple(one for one in latest.values() if not one.first_try)

    @cached_property
    def seen(self) -> frozenset[str]:
        """The ids of the questions."""
        return frozenset(one.question_id for one in self.encounters)

    @cached_property
    def begun(self) -> frozenset[str]:
        """Topics."""
        return frozenset(one.topic for one in self.new)

    @cached_property
    def traps_met(self) -> frozenset[str]:
        return frozenset(trap for one in self.new if one.tried for trap in one.traps)


def standing_of(store: Store, student: Student, now: datetime, exam: date | None = None) -> Standing:
    return Standing(now, exam, tuple(store.history.encounters(student.id, REMEMBERED, OF_EACH_TOPIC)))
