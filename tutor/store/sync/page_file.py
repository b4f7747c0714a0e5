"""The work file that an exported web page saves. Anyone can write one, so nothing in it is trusted.

It carries each question that was answered, so that any teacher's computer can read it, in any release.
"""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from hashlib import sha256
from typing import Annotated, Literal
from uuid import UUID

from pydantic import BaseModel, Field

from tutor.base.errors import FaultyInput, TutorError
from tutor.base.json_file import parsed
from tutor.base.textfile import text_in
from tutor.model.question import Question
from tutor.store import question_json
from tutor.store.sync.parcel import Body, Many, Moment

FORMAT, VERSION = "logic-tutor-page", 1
HINT, SOLUTION = "?", "!"
MOST_ANSWERS = 1000  # as many questions as a page can have
MAX_UNPACKED_BYTES = 50 * 2**20
_MOST_GROWTH, _FREE_BYTES = 30, 2**20  # real questions unpack to about four times their size
_MOST_MARKS = 100 * MOST_ANSWERS  # of JSON's punctuation, which is counted before any of it is read


class Step(BaseModel):
    did: Literal["A", "B", "C", "D", "E", "?", "!"]
    at: Moment
    milliseconds: Annotated[int, Field(ge=0)]  # since the step before, on any question


class Answer(BaseModel):
    number: Annotated[int, Field(ge=1, le=MOST_ANSWERS)]
    question: str  # as `carried` gives it
    steps: Annotated[Many[Step], Field(min_length=1, max_length=7)]


class PageWork(BaseModel):
    run: UUID  # the same until the student starts again
    name: str
    class_name: Annotated[str | None, Field(alias="class")] = None
    answers: Annotated[Many[Answer], Field(min_length=1, max_length=MOST_ANSWERS)]


def carried(question: Question) -> str:
    """What the page keeps of a question, to copy into the file."""
    packed = zlib.compress(question_json.encode(question).encode(errors="replace"))
    return f"{question_json.VERSION}:{b64encode(packed).decode()}"


def is_page_file(data: bytes) -> bool:
    """Also one that is cut short, or that an editor has saved again."""
    return not data.startswith(b"\x1f\x8b") and FORMAT.encode() in data.replace(b"\0", b"")


def read_page_file(data: bytes) -> tuple[PageWork, list[Body]]:
    """With the question of each answer. Raises FaultyInput, with a cause to put beside the file's name."""
    if sum(map(data.count, b",[{")) > _MOST_MARKS:
        raise FaultyInput("sharing.parcel.too_many")
    try:
        fields = parsed(text_in(data, ""))
    except TutorError as fault:
        raise FaultyInput("sharing.parcel.damaged") from fault
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise FaultyInput("sharing.parcel.foreign")
    try:
        if fields["version"] > VERSION:
            raise FaultyInput("sharing.parcel.newer")
        work = PageWork.model_validate(fields)
        if len({one.number for one in work.answers}) < len(work.answers):
            raise ValueError("repeated")
        return work, list(_bodies(work, min(MAX_UNPACKED_BYTES, _FREE_BYTES + _MOST_GROWTH * len(data))))
    except (KeyError, TypeError, ValueError, zlib.error) as fault:
        raise FaultyInput("sharing.parcel.damaged") from fault


def _bodies(work: PageWork, room: int) -> Iterator[Body]:
    for answer in work.answers:
        version, _, packed = answer.question.partition(":")
        text = (unpacker := zlib.decompressobj()).decompress(b64decode(packed, validate=True), room + 1)
        if (room := room - len(text)) < 0:
            raise FaultyInput("sharing.parcel.too_many")
        if not unpacker.eof or int(version) not in range(1, 1000):
            raise ValueError("not a question")
        yield Body(digest=sha256(text).hexdigest(), version=int(version), body=text.decode())
