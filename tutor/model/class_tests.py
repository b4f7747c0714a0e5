"""A test in class: what its teacher keeps, what a student is given, and what they send back."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from tutor.model.assignment import Assignment
from tutor.model.feedback import Feedback
from tutor.model.question import Option, Question

EXTRA_MINUTES = range(241)
Choices = tuple[int | None, ...]  # the position of each option chosen


@dataclass(frozen=True)
class Period:
    """When a test may be taken."""

    opens: datetime
    closes: datetime

    def longer_by(self, minutes: int) -> "Period":
        return replace(self, closes=self.closes + timedelta(minutes=minutes))


@dataclass(frozen=True)
class StartCode:
    code: str
    secret: str  # under which the papers are sealed
    lock: str  # the secret, wrapped under the code


@dataclass(frozen=True)
class ClassTest:
    """The teacher's alone. Unless the questions are the same for all, each student has a variant."""

    assignment: Assignment
    minutes: int | None
    period: Period | None = None
    start: StartCode | None = None  # where there is a period
    closed: bool = False  # to students who join the class later


@dataclass(frozen=True)
class Slot:
    """One place of a student's paper: which question it is to the teacher, and how it is marked."""

    position: int
    order: tuple[int, ...]  # for each option as shown, its position to the teacher
    key: int
    topic: str
    template: str
    mistakes: tuple[str | None, ...]


@dataclass(frozen=True)
class IssuedPaper:
    """The teacher's alone."""

    id: str
    test: str
    questions: str  # the id under which they are kept: the test's, or for a variant the paper's
    slots: tuple[Slot, ...]
    reopened: bool = False

    def in_the_teachers_order(self, choices: Choices) -> Choices:
        """What no paper allows is a blank."""
        chosen = {
            slot.position: slot.order[choice]
            for slot, choice in zip(self.slots, choices, strict=False)
            if choice is not None and choice < len(slot.order)
        }
        return tuple(map(chosen.get, range(len(self.slots))))


@dataclass(frozen=True)
class SavedAnswers:
    """A student's paper as it stood after one answer. A run lasts from taking it up to leaving it."""

    paper: str
    run: str
    number: int  # from 1 within the run
    follows: tuple[str, int] | None  # the run and number that this run took up
    started_at: datetime  # of the first run, by the student's clock
    seconds: int  # since then
    choices: Choices
    handed_in: bool = False

    @property
    def answered(self) -> int:
        return sum(choice is not None for choice in self.choices)


@dataclass(frozen=True)
class Seat:
    """The teacher's record of one student in one test."""

    paper: str
    extra_minutes: int = 0
    closed: bool = False
    counted: SavedAnswers | None = None  # frozen at closing, or chosen among several
    released: bool = False


@dataclass(frozen=True)
class Corrections:
    questions: str  # the id under which they arrive
    choices: Choices
    void: tuple[int, ...]
    points: float
    mark: float


@dataclass(frozen=True)
class Offer:
    """All that a student's computer is told of a test."""

    test: str
    title: str
    count: int
    paper: str
    minutes: int | None  # extra time included
    period: Period | None
    lock: str  # empty where no start code is needed
    text: str  # the bare questions, packed. Empty once the test is closed
    corrections: Corrections | None = None


def bare(question: Question, order: tuple[int, ...]) -> Question:
    """Text and pictures only. It is built afresh, so that no field added later can slip through."""
    options = (question.options[at] for at in order)
    return Question(
        id="",
        template="",
        topic=question.topic,
        level=1,
        ask="",
        lang=question.lang,
        passages=question.passages,
        stem=question.stem,
        options=tuple(Option(one.text, False, Feedback(""), picture=one.picture) for one in options),
        notes=question.notes,
    )


def sittings_among(saved: list[SavedAnswers]) -> list[SavedAnswers]:
    """The last state of each, given all states in the order of reading. The one to count comes first.

    That is the first to be handed in, which nothing written later can change; or else the fullest.
    """
    handed_in = {one.run: one for one in reversed(saved) if one.handed_in}
    latest = {one.run: one for one in sorted(saved, key=lambda one: one.number)}
    taken_up = {one.follows for one in saved}
    left = (one for run, one in latest.items() if run not in handed_in and (run, one.number) not in taken_up)
    finished = [one for one in saved if handed_in.get(one.run) is one]
    return [*finished, *sorted(left, key=lambda one: (-one.answered, -one.seconds, one.run))]
