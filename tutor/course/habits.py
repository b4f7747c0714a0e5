"""A student's mistakes, grouped by the habit behind them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from tutor.base.local_time import local_day
from tutor.model.selection import Wish
from tutor.reports.standing import Standing
from tutor.reports.weak_spots import WeakSpot
from tutor.store.records import Encounter

REPEATED = 2  # misses, at which a mistake's lesson is offered
_RIGHT_TO_OVERCOME, _DAYS_TO_OVERCOME = 3, 2


@dataclass(frozen=True)
class Habit:
    """A named mistake; or, with no name, all the other misses of a topic."""

    mistake: str | None
    meetings: tuple[Encounter, ...]  # the oldest first
    misses: tuple[Encounter, ...]

    @property
    def topic(self) -> str:
        return self.misses[-1].topic

    @property
    def right_since(self) -> tuple[Encounter, ...]:
        """The meetings since the last miss."""
        return tuple(takewhile(lambda one: one.first_try, reversed(self.meetings)))

    @property
    def days_right(self) -> int:
        return len({local_day(one.at) for one in self.right_since})

    @property
    def overcome(self) -> bool:
        """On more than one day, since what has just been explained is easy to get right."""
        return len(self.right_since) >= _RIGHT_TO_OVERCOME and self.days_right >= _DAYS_TO_OVERCOME

    @property
    def repeated(self) -> bool:
        return bool(self.mistake) and len(self.misses) >= REPEATED and not self.overcome

    @property
    def wishes(self) -> list[Wish]:
        """For fresh questions like those that were missed, the latest first."""
        return [like(one) for one in reversed(self.misses)]


def like(missed: Encounter) -> Wish:
    return Wish(missed.topic, missed.level, missed.template, missed.mistake)


def habits_of(standing: Standing) -> list[Habit]:
    """The most often missed come first, and of those the latest."""
    unnamed: dict[str, list[WeakSpot]] = defaultdict(list)
    habits = []
    for spot in standing.spots:
        if spot.mistake:
            habits.append(Habit(spot.mistake, spot.meetings, spot.misses))
        else:
            unnamed[spot.misses[-1].topic].append(spot)
    habits += [
        Habit(None, _in_order(one.meetings for one in spots), _in_order(one.misses for one in spots))
        for spots in unnamed.values()
    ]
    return sorted(
        habits, key=lambda one: (bool(one.mistake), len(one.misses), one.misses[-1].at), reverse=True
    )


def _in_order(runs: Iterable[Sequence[Encounter]]) -> tuple[Encounter, ...]:
    return tuple(sorted((one for run in runs for one in run), key=lambda one: one.at))
