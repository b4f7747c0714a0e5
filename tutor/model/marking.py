"""How a teacher turns answers into a mark out of ten."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor

from tutor.model.exam import Scoring

FULL_MARK = 10
MINIMUMS = (1, 2, 3, 4, 5)
ROUNDINGS = (0.1, 0.25, 0.5, 1.0)


@dataclass(frozen=True)
class Marking:
    scoring: Scoring = Scoring()  # noqa: RUF009
    minimum: int = MINIMUMS[0]
    rounding: float = 0.5
    void: tuple[int, ...] = ()  # the positions of the questions that do not count

    def __post_init__(self) -> None:
        """One that is read from the store is checked by being made."""
        scoring = self.scoring
        if not (0.1 <= scoring.right <= 100 and 0 <= scoring.penalty <= 100):
            raise ValueError("scoring")
        if self.minimum not in MINIMUMS or self.rounding not in ROUNDINGS:
            raise ValueError("marking")

    def points(self, right: int, wrong: int) -> Fraction:
        return right * _exact(self.scoring.right) - wrong * _exact(self.scoring.penalty)

    def mark(self, points: Fraction, questions: int) -> float:
        """In proportion to the points; a half goes up."""
        exact, step = FULL_MARK * points / self.points(questions, 0), _exact(self.rounding)
        return max(float(floor(exact / step + Fraction(1, 2)) * step), float(self.minimum))


def _exact(typed: float) -> Fraction:
    return Fraction(str(typed))
