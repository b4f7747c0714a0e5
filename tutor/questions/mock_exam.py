"""The presets of mock exams, and the questions for one."""

import os
from collections.abc import Iterator, Mapping
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Annotated, Literal

from pydantic import Field, StringConstraints, field_validator

from tutor.base.bundled import bundled
from tutor.base.entry import Entry
from tutor.base.errors import TutorError
from tutor.base.json_file import read_model
from tutor.model.exam import MINUTES, QUESTIONS, ExamKind
from tutor.model.names import has_control_signs
from tutor.model.question import Question
from tutor.model.selection import Selection, Wish
from tutor.questions.library import Library
from tutor.questions.stream import question_stream
from tutor.questions.topics import TOPICS

FILE_NAME = "exams.json"
_LEVELS = (1, 2, 2, 3)


class _KindEntry(Entry):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=30)]
    questions: Annotated[int, Field(ge=QUESTIONS[0], le=QUESTIONS[-1])]
    minutes: Annotated[int, Field(ge=MINUTES[0], le=MINUTES[-1])]

    def __post_init__(self) -> None:
        if has_control_signs(self.name):
            raise ValueError("unprintable")


class ExamFile(Entry):
    format: Literal[1]
    presets: Annotated[tuple[_KindEntry, ...], Field(min_length=1, max_length=30)]
    mix: dict[str, Annotated[float, Field(ge=0, le=1000)]]  # the weight of each topic

    @field_validator("mix")
    @classmethod
    def _names_topics(cls, mix: dict[str, float]) -> dict[str, float]:
        if not any(mix.values()) or not mix.keys() <= set(TOPICS):
            raise ValueError("exam_mix")
        return mix

    @property
    def choices(self) -> tuple[ExamKind, ...]:
        return tuple(ExamKind(one.name, one.questions, one.minutes) for one in self.presets)


def read_exam_file(folder: Path) -> tuple[ExamFile, TutorError | None]:
    """One in the data folder replaces the bundled one, unless it has a fault, which is then given too."""
    own, problem = folder / FILE_NAME, None
    if os.path.exists(own):  # noqa: PTH110
        try:
            return read_model(own, ExamFile), None
        except TutorError as fault:
            problem = type(fault)("exam.file_damaged", fault=fault)
    return read_model(bundled("resources") / FILE_NAME, ExamFile), problem


def exam_questions(
    library: Library, mix: Mapping[str, float], count: int, lang: str, rng: Random
) -> tuple[Question, ...]:
    """Always with five options, and in the exam's wording."""
    levels = rng.sample(_LEVELS * count, count)
    topics = rng.sample(list(_in_proportion(mix, count, rng)), count)
    wishes = [
        Wish(topic, 1 if TOPICS[topic].slow else level) for topic, level in zip(topics, levels, strict=True)
    ]
    return tuple(
        question_stream(library, Selection(count=count, seed=rng.getrandbits(48)), lang, wishes=wishes)
    )


def _in_proportion(mix: Mapping[str, float], count: int, rng: Random) -> Iterator[str]:
    """Each topic gets its share, rounded up or down by chance."""
    topics = rng.sample(list(mix), len(mix))
    ends, start = list(accumulate(mix[topic] for topic in topics)), rng.random()
    for number in range(count):
        point = (number + start) / count * ends[-1]
        yield next(topic for topic, end in zip(topics, ends, strict=True) if point < end)
