"""The spots that a student has missed, how well each is known now, and when it is due again."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from fsrs import Card, Rating, Scheduler

from tutor.store.records import Encounter

_LATEST = 6  # the meetings that count towards a spot's weakness
# A miss is due at once, and has to be avoided twice before the gaps grow to days.
_STEPS = (timedelta(0), timedelta(minutes=3))


@dataclass(frozen=True)
class WeakSpot:
    """A named mistake; or a template, where the miss had no name or the question was hinted at or skipped."""

    mistake: str | None
    template: str | None
    meetings: tuple[Encounter, ...]  # every question that had this spot, the oldest first
    misses: tuple[Encounter, ...]
    weakness: float  # from 0 to 1: how often it was missed lately, discounted while the evidence is thin
    due: datetime

    @property
    def key(self) -> tuple[str | None, str | None]:
        return self.mistake, self.template


def weak_spots_of(encounters: Sequence[Encounter], exam: datetime | None) -> tuple[WeakSpot, ...]:
    """From new questions, the oldest first. The weakest spot comes first."""
    met: dict[tuple[str | None, str | None], list[tuple[Encounter, bool]]] = defaultdict(list)
    for one in encounters:
        # Choosing some other wrong option does not show that a trap was seen through.
        if one.first_try:
            for trap in one.traps:
                met[trap, None].append((one, False))
            met[None, one.template].append((one, False))
        else:
            met[(one.mistake, None) if one.mistake else (None, one.template)].append((one, True))
    spots = (
        _spot(mistake, template, meetings, exam)
        for (mistake, template), meetings in met.items()
        if any(missed for _, missed in meetings)
    )
    return tuple(sorted(spots, key=lambda spot: (-spot.weakness, spot.due)))


def _spot(
    mistake: str | None, template: str | None, met: Sequence[tuple[Encounter, bool]], exam: datetime | None
) -> WeakSpot:
    latest = [missed for _, missed in met[-_LATEST:]]
    due, last = _due(met), met[-1][0].at
    if exam and last < exam <= due:
        due = last + (exam - last) / 2  # halfway, so that a review that goes badly can be repeated
    meetings, misses = tuple(one for one, _ in met), tuple(one for one, missed in met if missed)
    return WeakSpot(mistake, template, meetings, misses, sum(latest) / (len(latest) + 2), due)


def _due(met: Sequence[tuple[Encounter, bool]]) -> datetime:
    scheduler = Scheduler(learning_steps=_STEPS, relearning_steps=_STEPS, enable_fuzzing=False)
    first_miss = next(at for at, (_, missed) in enumerate(met) if missed)
    card = Card(card_id=0)  # left to choose an id, it sleeps
    for one, missed in met[first_miss:]:
        card, _ = scheduler.review_card(card, Rating.Again if missed else Rating.Good, one.at)
    return card.due
