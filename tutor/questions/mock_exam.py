"""The presets of mock exams, and the questions for one."""

import os
import re
from collections.abc import Iterator, Mapping
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from tutor.base.bundled import bundled
from tutor.base.entry import Entry
from tutor.base.errors import TutorError
from tutor.base.json_file import read_model
from tutor.base.messages import LANGUAGES
from tutor.model.exam import MINUTES, QUESTIONS, ExamKind, Scoring
from tutor.model.names import has_control_signs
from tutor.model.selection import Selection
from tutor.questions.topics import TOPICS

FILE_NAME = "exams.json"
EXAM_LEVELS = (1, 1, 2, 2, 2, 2, 2, 2, 2, 3)  # level 2 is the exam's own, and 3 its hardest tenth


def _naming_topics(mix: dict[str, float]) -> dict[str, float]:
    if not any(mix.values()) or not mix.keys() <= set(TOPICS):
        raise ValueError("exam_mix")
    return mix


_Mix = Annotated[dict[str, Annotated[float, Field(ge=0, le=1000)]], AfterValidator(_naming_topics)]
_Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=30)]
_Part = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]


class _KindEntry(Entry):
    name: _Name
    questions: Annotated[int, Field(ge=QUESTIONS[0], le=QUESTIONS[-1])]
    minutes: Annotated[int, Field(ge=MINUTES[0], le=MINUTES[-1])]
    mix: _Mix | None = None
    right: Annotated[float, Field(ge=0.1, le=100)] = Scoring.right
    wrong: Annotated[float, Field(ge=-100, le=0)] = -Scoring.penalty
    language: Literal[LANGUAGES] | None = None  # type: ignore[valid-type]
    uncovered: Annotated[tuple[_Part, ...], Field(max_length=12)] = ()

    def __post_init__(self) -> None:
        if any(map(has_control_signs, (self.name, *self.uncovered))):
            raise ValueError("unprintable")


class ExamFile(Entry):
    format: Literal[1]
    presets: Annotated[tuple[_KindEntry, ...], Field(min_length=1, max_length=30)]
    mix: _Mix  # the weight of each topic, where a preset has none of its own

    @property
    def choices(self) -> tuple[ExamKind, ...]:
        return tuple(
            ExamKind(
                one.name,
                one.questions,
                one.minutes,
                tuple((one.mix or self.mix).items()),
                Scoring(one.right, abs(one.wrong)),
                one.language,
                one.uncovered,
            )
            for one in self.presets
        )

    def named(self, name: str) -> ExamKind:
        """In any letter case, with spaces or hyphens."""
        for kind in self.choices:
            if re.sub(r"[\W_]", "", kind.name).casefold() == re.sub(r"[\W_]", "", name).casefold():
                return kind
        raise TutorError("exam.unknown", name=name, known=", ".join(one.name for one in self.presets))

    def selection(self, kind: ExamKind, seed: int) -> Selection:
        """With five options, and in the exam's wording."""
        topics = _in_proportion(dict(kind.mix) or self.mix, kind.questions, Random(seed))
        return Selection(count=kind.questions, seed=seed, topics=tuple(topics), levels=EXAM_LEVELS)


def read_exam_file(folder: Path) -> tuple[ExamFile, TutorError | None]:
    """One in the data folder replaces the bundled one, unless it has a fault, which is then given too."""
    own, problem = folder / FILE_NAME, None
    if os.path.exists(own):  # noqa: PTH110
        try:
            return read_model(own, ExamFile), None
        except TutorError as fault:
            problem = type(fault)("exam.file_damaged", fault=fault)
    return read_model(bundled("resources") / FILE_NAME, ExamFile), problem


def _in_proportion(mix: Mapping[str, float], count: int, rng: Random) -> Iterator[str]:
    """Each topic gets its share, rounded up or down by chance."""
    topics = rng.sample(list(mix), len(mix))
    ends, start = list(accumulate(mix[topic] for topic in topics)), rng.random()
    for number in range(count):
        point = (number + start) / count * ends[-1]
        yield next(topic for topic, end in zip(topics, ends, strict=True) if point < end)
