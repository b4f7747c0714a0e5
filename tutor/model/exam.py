"""A mock exam: what it asks for, how far it has got, and how it went."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from tutor.model.jottings import GridMarks, Jottings, Scratchpad
from tutor.model.question import Question

QUESTIONS = range(1, 61)
MINUTES = range(1, 241)


@dataclass(frozen=True)
class Scoring:
    """No answer earns nothing."""

    right: float = 1
    penalty: float = 0.25  # for a wrong answer

    def points(self, correct: bool | None) -> float:
        return 0 if correct is None else self.right if correct else -self.penalty

    @property
    def to_rule_out(self) -> int:
        """How many of five options must be ruled out before a guess gains, on average."""
        return next(out for out in range(5) if self.right > self.penalty * (4 - out))


@dataclass(frozen=True)
class ExamKind:
    name: str  # empty for a custom exam
    questions: int
    minutes: int
    mix: tuple[tuple[str, float], ...] = ()  # the weight of each topic; with none, the usual ones
    scoring: Scoring = Scoring()
    language: str | None = None  # with none, the student's
    uncovered: tuple[str, ...] = ()  # the parts of the test that the tutor does not teach

    @property
    def out_of(self) -> float:
        return round(self.questions * self.scoring.right, 2)

    @property
    def shares(self) -> dict[str, float]:
        """Of its questions, for each topic that it asks."""
        total = sum(weight for _, weight in self.mix)
        return {topic: weight / total for topic, weight in self.mix if weight}


@dataclass(frozen=True)
class Mark:
    """What a student has done with one question."""

    choice: int | None = None
    flagged: bool = False  # to come back to
    guessed: bool = False
    struck: tuple[int, ...] = ()
    milliseconds: int = 0
    grid: GridMarks = ()
    pad: Scratchpad = ()

    @classmethod
    def read(cls, body: dict[str, Any]) -> "Mark":
        jotted = Jottings.read(body)
        return cls(**{**body, "struck": jotted.struck, "grid": jotted.grid, "pad": jotted.pad})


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
    scoring: Scoring = Scoring()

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


@dataclass(frozen=True)
class Result:
    id: str
    name: str
    finished_at: datetime
    items: tuple[Item, ...]
    scoring: Scoring = Scoring()

    @property
    def score(self) -> float:
        return self.points(self.items)

    @property
    def out_of(self) -> float:
        return self.scoring.right * len(self.items)

    def points(self, items: Iterable[Item]) -> float:
        return round(sum(self.scoring.points(item.correct) for item in items), 2)

    @property
    def milliseconds(self) -> int:
        return sum(item.milliseconds for item in self.items)

    @property
    def guesses(self) -> tuple[Item, ...]:
        return tuple(item for item in self.items if item.guessed and item.correct is not None)

    def count(self, correct: bool | None) -> int:
        return sum(item.correct is correct for item in self.items)
