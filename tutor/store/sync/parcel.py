"""Facts and work as they travel, checked in full before any of it is used."""

import json
import re
from hashlib import sha256
from typing import Annotated, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    Field,
    StrictBool,
    TypeAdapter,
    model_validator,
)

from tutor.base.errors import FaultyInput
from tutor.model.assignment import Assignment
from tutor.model.names import clean_name
from tutor.model.selection import TOPIC_ID
from tutor.store.records import CLASS

FORMAT = "logic-tutor-parcel"
VERSION = 1
# Of the JSON inside a text. A value costs hundreds of bytes once read, and takes three to write.
MOST_IN_A_FACT, MOST_IN_A_QUESTION = 1_000_000, 50_000
_UUID = r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"

T = TypeVar("T")
Id = Annotated[str, Field(pattern=f"^{_UUID}$")]
Word = Annotated[str, Field(max_length=200)]
Kind = Annotated[str, Field(pattern=f"^{TOPIC_ID}$")]  # of topic, mode or game: a later release may add one
Count = Annotated[int, Field(ge=0, lt=2**40)]
# Decades are no time spent: the clock was put right meanwhile.
Milliseconds = Annotated[int, Field(ge=0), AfterValidator(lambda spent: spent if spent < 2**40 else 0)]
Position = Annotated[int, Field(ge=0, le=4)]


def within_reason(moment: AwareDatetime) -> AwareDatetime:
    """Any time that a wrong clock may show, with room for sums on both sides."""
    if not 1000 <= moment.year <= 9000:
        raise ValueError("year")
    return moment


def _values_at_most(most: int) -> AfterValidator:
    def counted(text: str) -> str:
        if sum(map(text.count, ",[{")) > most:
            raise FaultyInput("sharing.parcel.too_many")
        return text

    return AfterValidator(counted)


Moment = Annotated[AwareDatetime, AfterValidator(within_reason)]
_Name = Annotated[str, AfterValidator(lambda name: name and clean_name(name))]
# What the value of a fact must be. One of another name is carried along unread.
_VALUES: dict[str, TypeAdapter[object]] = {
    **dict.fromkeys(("name", "surname"), TypeAdapter(_Name)),
    **dict.fromkeys(("listed", "handed_in", "archived", "open_to_teacher"), TypeAdapter(StrictBool)),
    "class_name": TypeAdapter(_Name | None),
    "pin": TypeAdapter(Word | None),
    "experiment": TypeAdapter(Id),
    "password": TypeAdapter(tuple[Word, Word]),
    "assignment": TypeAdapter(Assignment | None),
}
_LINK = re.compile(rf"merge/{_UUID}/{_UUID}|erased/{_UUID}|(?!merge/|erased/).*")


class Fact(BaseModel):
    id: Id
    subject: Id | Literal["class"]
    name: Word
    value: Annotated[str, _values_at_most(MOST_IN_A_FACT)]
    at: Moment

    @model_validator(mode="after")
    def _says_something_usable(self) -> Self:
        json.loads(self.value)
        if adapter := _VALUES.get(self.name.partition("/")[0]):
            adapter.validate_json(self.value)
        if self.subject == CLASS and not _LINK.fullmatch(self.name):
            raise ValueError("link")
        return self


class Body(BaseModel):
    digest: Word
    version: int
    body: Annotated[str, _values_at_most(MOST_IN_A_QUESTION)]


class Showing(BaseModel):
    id: Id
    student_id: Id
    quiz_id: Id
    mode: Kind
    assignment: Id | None
    question_digest: Word
    question_id: Word
    template: Word
    topic: Kind
    level: Literal[1, 2, 3]
    options: Literal[2, 3, 4, 5]
    plain: bool
    traps: Annotated[str, Field(max_length=1000)]
    shown_at: Moment
    unverified: bool = False


class Attempt(BaseModel):
    id: Id
    showing_id: Id
    number: Count
    choice: Position
    correct: bool
    mistake: Word | None
    hints: Count
    answered_at: Moment
    milliseconds: Milliseconds


class Hint(BaseModel):
    showing_id: Id
    grade: Literal[1, 2, 3, 4]
    ruled_out: Position | None
    given_at: Moment


class Skip(BaseModel):
    showing_id: Id
    skipped_at: Moment


class Exam(BaseModel):
    id: Id
    student_id: Id
    name: Word
    finished_at: Moment
    right_points: Annotated[float, Field(ge=0.1, le=100)] = 1
    penalty: Annotated[float, Field(ge=0, le=100)] = 0.25


class ExamItem(BaseModel):
    exam_id: Id
    number: Count
    showing_id: Id
    milliseconds: Milliseconds
    guessed: bool


class Play(BaseModel):
    id: Id
    student_id: Id
    play_id: Id
    number: Count
    game: Kind
    level: Literal[0, 1, 2, 3]
    answer: bool | None
    process: Annotated[int, Field(ge=0, le=100)]
    solved: bool
    hints: Count
    milliseconds: Milliseconds
    played_at: Moment


Many = Annotated[list[T], Field(fail_fast=True)]  # or each of a million faulty rows would be explained


class Rows(BaseModel):
    """Its fields are named as the tables are, in an order in which they can be filled."""

    facts: Many[Fact] = Field(default_factory=list)
    showings: Many[Showing] = Field(default_factory=list)
    attempts: Many[Attempt] = Field(default_factory=list)
    hints: Many[Hint] = Field(default_factory=list)
    skips: Many[Skip] = Field(default_factory=list)
    exams: Many[Exam] = Field(default_factory=list)
    exam_items: Many[ExamItem] = Field(default_factory=list)
    plays: Many[Play] = Field(default_factory=list)

    @property
    def authors(self) -> set[str]:
        work: list[Showing | Exam | Play] = [*self.showings, *self.exams, *self.plays]
        return {one.student_id for one in work}

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        sizes, exams = {one.id: one.options for one in self.showings}, {one.id for one in self.exams}
        parts: list[Attempt | Hint | Skip | ExamItem] = [
            *self.attempts,
            *self.hints,
            *self.skips,
            *self.exam_items,
        ]
        if not (
            all(one.showing_id in sizes for one in parts)
            and all(one.choice < sizes[one.showing_id] for one in self.attempts)
            and all(one.exam_id in exams for one in self.exam_items)
        ):
            raise ValueError("incomplete")
        return self


class _Opening(BaseModel):
    format: str = FORMAT
    version: int = VERSION


class Parcel(Rows, _Opening):
    """Rows with their questions, readable by anyone: a plain hand-in."""

    student: Id | None = None  # whose hand-in it is
    questions: Many[Body] = Field(default_factory=list)

    @model_validator(mode="after")
    def _has_its_questions(self) -> Self:
        digests = {
            one.digest for one in self.questions if sha256(one.body.encode()).hexdigest() == one.digest
        }
        if len(digests) != len(self.questions) or any(
            one.question_digest not in digests for one in self.showings
        ):
            raise ValueError("incomplete")
        return self
