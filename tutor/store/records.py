"""What goes into the store and comes out of it. Importing this does not load SQLAlchemy."""

from dataclasses import dataclass
from datetime import datetime
from operator import add
from typing import Literal

from tutor.model.names import alphabetical, given_name
from tutor.model.question import SOLUTION_SHOWN, Question
from tutor.model.selection import FEWER_OPTIONS

CLASS = "class"  # the subject of every fact that is not about one student
PASSWORD = "password"
HAND_IN_SUFFIX, CARD_SUFFIX = ".ltwork", ".ltcard"

Mode = Literal["practice", "redo", "exam", "experiment"]


@dataclass(frozen=True)
class Student:
    id: str
    name: str
    class_name: str | None = None
    surname: str = ""
    listed: bool = False  # on the class list
    handed_in: bool = False  # first known from a hand-in file
    archived: bool = False
    has_pin: bool = False
    experiment: str | None = None  # the one that this anonymous participant is in
    private: bool = False  # has a PIN, and has not agreed to be seen by a teacher

    @property
    def register_name(self) -> str:
        """With the surname first, where it is known."""
        given = given_name(self.name, self.surname)
        return f"{self.surname} {given}".strip() if self.surname and given != self.name else self.name

    @property
    def register_order(self) -> tuple[tuple[str, ...], ...]:
        """By the whole surname first, so that every Rossi comes before Rossi Bianchi."""
        return alphabetical(self.surname or self.name), alphabetical(self.name)

    def answers_to(self, typed: str) -> bool:
        """Whatever its case and accents, and with the surname first or last, but in no other order."""
        own, words = alphabetical(self.name), alphabetical(typed)
        turned = alphabetical(self.register_name) if self.surname or len(own) != 2 else own[::-1]
        return words in (own, turned) if words else typed == self.name


@dataclass(frozen=True)
class Showing:
    """One question put before one student."""

    id: str
    student_id: str
    quiz_id: str
    mode: Mode
    question: Question
    shown_at: datetime
    assignment: str | None = None


@dataclass(frozen=True)
class Attempt:
    id: str
    showing_id: str
    choice: int  # the position of the option, from 0
    correct: bool
    mistake: str | None
    answered_at: datetime
    milliseconds: int  # since the question appeared, or since the attempt before


@dataclass(frozen=True)
class Replay:
    """All that happened in a showing."""

    showing: Showing
    attempts: tuple[Attempt, ...]
    hints: tuple[tuple[int, int | None], ...]  # each grade, with the option that it ruled out
    skipped: bool

    @property
    def revealed(self) -> bool:
        return any(grade == SOLUTION_SHOWN for grade, _ in self.hints)

    @property
    def hints_proper(self) -> tuple[tuple[int, int | None], ...]:
        return tuple(one for one in self.hints if one[0] != SOLUTION_SHOWN)


@dataclass(frozen=True)
class Encounter:
    """How a student first met a showing that they tried, skipped or had a hint on."""

    showing_id: str
    question_id: str
    redone: bool  # they had met the question before
    topic: str
    level: int
    template: str
    traps: tuple[str, ...]  # the mistakes that its options stand for
    at: datetime
    tried: bool
    first_try: bool
    mistake: str | None  # of the first attempt
    options: int = 5
    quiz_id: str = ""
    milliseconds: int = 0  # over all its attempts


@dataclass(frozen=True)
class Tally:
    questions: int = 0  # tried, skipped or hinted at
    first_try: int = 0  # right at once, with no hint
    failed_attempts: int = 0
    three_option_questions: int = 0  # of `questions`; a guess is right more often, so they are always marked
    three_option_first_try: int = 0

    @classmethod
    def of(cls, first_try: bool, failed_attempts: int, options: int) -> "Tally":
        fewer = options == FEWER_OPTIONS
        return cls(1, int(first_try), failed_attempts, int(fewer), int(fewer and first_try))

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(add, vars(self).values(), vars(other).values()))

    @property
    def percent(self) -> int:
        """Right first time."""
        return round(100 * self.first_try / self.questions) if self.questions else 0


@dataclass(frozen=True)
class AssignedWork:
    """One student's work on an assignment. Only the first meeting with each question is scored."""

    done: int = 0  # questions tried, skipped or given up, in the fullest go
    tally: Tally = Tally()
    skipped: int = 0  # of those in the tally

    @property
    def met_before(self) -> int:
        return max(0, self.done - self.tally.questions)


@dataclass(frozen=True)
class Answer:
    """The first go at one question of an assignment, or the answer to one of a test."""

    showing_id: str  # empty in a test
    topic: str
    template: str
    correct: bool | None  # None where it was skipped untried, or right only with help
    choice: int | None
    mistake: str | None
    unverified: bool = False  # given without a card


@dataclass(frozen=True)
class Outcome:
    """How a showing went."""

    question: Question
    shown_at: datetime
    failed_attempts: int
    solved: bool
    skipped: bool
    hints: int = 0
    revealed: bool = False  # the solution was asked for, in place of an answer
    showing_id: str = ""
    mistake: str | None = None  # of the first attempt

    @property
    def first_try(self) -> bool:
        return self.solved and not (self.failed_attempts or self.hints)


@dataclass(frozen=True)
class PlayScore:
    """A play of a rule game, as it stood after one check or hint."""

    student_id: str
    play_id: str
    number: int
    game: str
    level: int
    answer: bool | None
    process: int
    solved: bool
    hints: int
    milliseconds: int
    played_at: datetime
