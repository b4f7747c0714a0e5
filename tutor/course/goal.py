"""What a student is working towards. Any part of it may be left unsaid."""

from dataclasses import dataclass
from datetime import date

from tutor.model.exam import ExamKind

MINUTES_A_DAY = (10, 20, 30, 45, 60)
USUAL_MINUTES = 20
_MOST_TARGETS = 10


@dataclass(frozen=True)
class Goal:
    test: ExamKind  # with a mix. A typical one stands in until the student has chosen
    chosen: bool = False
    day: date | None = None
    target: float | None = None  # points
    minutes: int = USUAL_MINUTES

    def days_left(self, today: date) -> int | None:
        return (self.day - today).days if self.day else None


def targets_for(test: ExamKind) -> list[float]:
    """Scores to choose among: whole numbers of right answers, from about a third of them to all."""
    counts = range(test.questions, max(1, test.questions // 3) - 1, -1)
    step = -(-len(counts) // _MOST_TARGETS)
    return [round(float(count * test.scoring.right), 2) for count in reversed(counts[::step])]
