"""A mock exam: what it asks for, how far it has got, and how it went."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from tutor.model.jottings import GridMarks
from tutor.model.question import Question

PENALTY = 0.25  # for a wrong answer; a right one earns 1, and none 0
QUESTIONS = range(1, 61)
MINUTES = range(1, 241)


@dataclass(frozen=True)
class ExamKind:
    name: str  # empty for a custom exam
    questions: int
    minutes: int


@dataclass(frozen=True)
class Mark:
    """What a student has done with one question."""

    choice: int | None = None
    flagged: bool = False  # to come back to
    guessed: bool = False
    struck: tuple[int, ...] = ()
    milliseconds: int = 0
    grid: GridMarks = ()


@dataclass(frozen=True)
class Sitting:
    id: str
    name: str
    questions: tuple[Question, ...]
    digests: tuple[str, ...]  # under which the questions are stored
    marks: tuple[Mark, ...]
    seconds: int | None  # allowed, extra time included; None where there is no timer
    current: int = 0
    hides_timer: bool = False

    @property
    def mark(self) -> Mark:
        return self.marks[self.current]

    @property
    def seconds_left(self) -> float | None:
        return (
            None
            if self.seconds is None
            else self.seconds - sum(one.milliseconds for one in self.marks) / 1000
        )

    def marked(self, **changes: Any) -> "Sitting":
        """With the current question's mark changed."""
        marks = (*self.marks[: self.current], replace(self.mark, **changes), *self.marks[self.current + 1 :])
        return replace(self, marks=marks)


@dataclass(frozen=True)
class Item:
    showing_id: str
    topic: str
    correct: bool | None  # None where it was left blank
    guessed: bool
    milliseconds: int

    @property
    def points(self) -> float:
        return 0 if self.correct is None else 1 if self.correct else -PENALTY


@dataclass(frozen=True)
class Result:
    id: str
    name: str
    finished_at: datetime
    items: tuple[Item, ...]

    @property
    def score(self) -> float:
        return sum(item.points for item in self.items)

    @property
    def guesses(self) -> tuple[Item, ...]:
        return tuple(item for item in self.items if item.guessed and item.correct is not None)

    def count(self, correct: bool | None) -> int:
        return sum(item.correct is correct for item in self.items)
