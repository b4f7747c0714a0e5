"""The counts behind every figure."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.store.records import Tally


class Figures(NamedTuple):
    """It starts as a `Tally` does. A tuple, since a school has tens of thousands to add up."""

    questions: int = 0
    first_try: int = 0
    failed_attempts: int = 0
    three_option_questions: int = 0
    three_option_first_try: int = 0
    hints: int = 0
    skips: int = 0
    milliseconds: int = 0
    showings: int = 0  # tried, skipped or hinted at
    three_option_showings: int = 0
    tried: int = 0  # of `questions`, those with an attempt
    three_option_tried: int = 0

    @property
    def tally(self) -> Tally:
        return Tally(*self[:5])

    @property
    def share(self) -> float:
        """Right first time."""
        return self.first_try / self.questions if self.questions else 0

    @property
    def percent(self) -> int:
        return round(100 * self.first_try / self.questions) if self.questions else 0


def total(parts: Iterable[Figures]) -> Figures:
    return Figures(*map(sum, zip(*parts, strict=True)))
