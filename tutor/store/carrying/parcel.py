"""Facts and work as they travel: gzipped JSON, checked in full before any of it is used."""

import gzip
import io
import json
import re
import zlib
from hashlib import sha256
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    Field,
    StrictBool,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from tutor.errors import FaultyInput, TutorError
from tutor.model.assignment import Assignment
from tutor.model.names import clean_name
from tutor.model.selection import STORED_TOPICS
from tutor.store.records import CLASS, Mode

FORMAT = "logic-tutor-parcel"
VERSION = 1
MAX_BYTES = 50 * 2**20
MAX_UNPACKED_BYTES = 300 * 2**20
_OPENING = re.compile(rb'\{"format":"%s","version":(\d{1,9}),' % FORMAT.encode())
_UUID = r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"

Id = Annotated[str, Field(pattern=f"^{_UUID}$")]
Word = Annotated[str, Field(max_length=200)]
Count = Annotated[int, Field(ge=0, lt=2**40)]
Position = Annotated[int, Field(ge=0, le=4)]


def _within_reason(moment: AwareDatetime) -> AwareDatetime:
    if not 1970 <= moment.year <= 3000:
        raise ValueError("year")
    return moment


Moment = Annotated[AwareDatetime, AfterValidator(_within_reason)]
_Name = Annotated[str, AfterValidator(lambda name: name and clean_name(name))]
# What the value of a fact must be. One of another name is carried along unread.
_VALUES: dict[str, TypeAdapter[object]] = {
    **dict.fromkeys(("name", "surname"), TypeAdapter(_Name)),
    **dict.fromkeys(("listed", "handed_in", "archived"), TypeAdapter(StrictBool)),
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
    value: str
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
    body: str


class Showing(BaseModel):
    id: Id
    student_id: Id
    quiz_id: Id
    mode: Mode
    assignment: Id | None
    question_digest: Word
    question_id: Word
    template: Word
    topic: Literal[STORED_TOPICS]  # type: ignore[valid-type]
    level: Literal[1, 2, 3]
    options: Literal[2, 3, 4, 5]
    plain: bool
    traps: Annotated[str, Field(max_length=1000)]
    shown_at: Moment


class Attempt(BaseModel):
    id: Id
    showing_id: Id
    number: Count
    choice: Position
    correct: bool
    mistake: Word | None
    hints: Count
    answered_at: Moment
    milliseconds: Count


class Hint(BaseModel):
    showing_id: Id
    grade: Literal[1, 2, 3]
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


class ExamItem(BaseModel):
    exam_id: Id
    number: Count
    showing_id: Id
    milliseconds: Count
    guessed: bool


class Play(BaseModel):
    id: Id
    student_id: Id
    play_id: Id
    number: Count
    game: Annotated[str, Field(pattern="^[a-z0-9-]{1,40}$")]
    level: Literal[0, 1, 2, 3]
    answer: bool | None
    process: Annotated[int, Field(ge=0, le=100)]
    solved: bool
    hints: Count
    milliseconds: Count
    played_at: Moment


class Parcel(BaseModel):
    """Its fields are named as the tables are, in an order in which they can be filled."""

    format: str = FORMAT
    version: int = VERSION
    student: Id | None = None  # whose hand-in it is
    facts: list[Fact] = []
    questions: list[Body] = []
    showings: list[Showing] = []
    attempts: list[Attempt] = []
    hints: list[Hint] = []
    skips: list[Skip] = []
    exams: list[Exam] = []
    exam_items: list[ExamItem] = []
    plays: list[Play] = []

    @property
    def authors(self) -> set[str]:
        work: list[Showing | Exam | Play] = [*self.showings, *self.exams, *self.plays]
        return {one.student_id for one in work}

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        digests = {
            one.digest for one in self.questions if sha256(one.body.encode()).hexdigest() == one.digest
        }
        sizes, exams = {one.id: one.options for one in self.showings}, {one.id for one in self.exams}
        parts: list[Attempt | Hint | Skip | ExamItem] = [
            *self.attempts,
            *self.hints,
            *self.skips,
            *self.exam_items,
        ]
        if not (
            len(digests) == len(self.questions)
            and all(one.question_digest in digests for one in self.showings)
            and all(one.showing_id in sizes for one in parts)
            and all(one.choice < sizes[one.showing_id] for one in self.attempts)
            and all(one.exam_id in exams for one in self.exam_items)
        ):
            raise ValueError("incomplete")
        return self


def packed(parcel: Parcel) -> bytes:
    return gzip.compress(parcel.model_dump_json().encode(), compresslevel=3, mtime=0)


def unpacked(data: bytes) -> Parcel:
    """Raises FaultyInput, with a cause that the caller puts beside the file's name."""
    if len(data) > MAX_BYTES:
        raise too_large()
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            opening = _OPENING.match(file.peek(100))
            if opening is None:
                raise FaultyInput("sharing.parcel.foreign")
            if int(opening[1]) > VERSION:
                raise FaultyInput("sharing.parcel.newer")
            text = file.read(MAX_UNPACKED_BYTES + 1)
    except (OSError, EOFError, zlib.error) as problem:
        raise FaultyInput(
            "sharing.parcel.damaged" if data.startswith(b"\x1f\x8b") else "sharing.parcel.foreign"
        ) from problem
    if len(text) > MAX_UNPACKED_BYTES:
        raise too_large()
    try:
        return Parcel.model_validate_json(text)
    except (ValidationError, TutorError, RecursionError) as problem:
        raise FaultyInput("sharing.parcel.damaged") from problem


def too_large() -> FaultyInput:
    return FaultyInput(
        "sharing.parcel.too_large", megabytes=MAX_BYTES // 2**20, unpacked=MAX_UNPACKED_BYTES // 2**20
    )
