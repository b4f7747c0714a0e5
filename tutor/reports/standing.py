"""Where a student stands: all that is worked out from their latest questions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from tutor.base.local_time import local_day, midnight
from tutor.model.selection import FEWER_OPTIONS
from tutor.questions.topics import TOPICS
from tutor.reports.mastery import Mastery, mastery_of
from tutor.reports.weak_spots import WeakSpot, weak_spots_of
from tutor.store.records import Encounter, Student
from tutor.store.store import Store

REMEMBERED = 200  # questions of each topic, so that planning costs the same however long the log is
BLOCK = 10  # questions to a point of the trend
_MOST_BLOCKS = 10


@dataclass(frozen=True)
class Standing:
    now: datetime
    exam: date | None
    topics: Mapping[str, Mastery]
    spots: tuple[WeakSpot, ...]  # the weakest first
    to_redo: tuple[Encounter, ...]  # missed, and not right first time since; the newest first
    trend: tuple[int, ...]  # how many were right first time in each block, the oldest first; never just one
    seen: frozenset[str]  # the ids of the questions
    traps_met: frozenset[str]
    three_options_in_trend: tuple[int, ...] = ()  # how many of each block had three options

    @property
    def today(self) -> date:
        return local_day(self.now)

    @property
    def due(self) -> tuple[WeakSpot, ...]:
        return tuple(spot for spot in self.spots if spot.due <= self.now)

    @property
    def commonest_mistakes(self) -> list[WeakSpot]:
        return sorted((spot for spot in self.spots if spot.mistake), key=lambda spot: -len(spot.misses))


def standing_of(store: Store, student: Student, now: datetime, exam: date | None = None) -> Standing:
    encounters = store.history.encounters(student.id, REMEMBERED)
    latest: dict[str, Encounter] = {}
    for one in encounters:
        latest.pop(one.question_id, None)
        latest[one.question_id] = one
    new = [one for one in encounters if not one.redone]  # remembering an answer is not mastery
    return Standing(
        now,
        exam,
        {topic: mastery_of(one for one in new if one.topic == topic) for topic in TOPICS},
        weak_spots_of(new, midnight(exam) if exam else None),
        tuple(one for one in reversed(latest.values()) if not one.first_try),
        _trend([one.first_try for one in new]),
        frozenset(latest),
        frozenset(trap for one in new if one.tried for trap in one.traps),
        _trend([one.options == FEWER_OPTIONS for one in new]),
    )


def _trend(results: Sequence[bool]) -> tuple[int, ...]:
    if len(results) < 2 * BLOCK:
        return ()
    start = len(results) - BLOCK * min(_MOST_BLOCKS, len(results) // BLOCK)
    return tuple(sum(results[at : at + BLOCK]) for at in range(start, len(results), BLOCK))
