"""Questions for the projector. Nothing of them is stored."""

from collections.abc import Iterator
from random import SystemRandom

from tutor.app.teacher.area import TeacherArea
from tutor.model.question import Question
from tutor.model.selection import IMPORTED, MAX_COUNT, Selection
from tutor.questions.library import library_in
from tutor.questions.stream import question_stream
from tutor.questions.topics import STORED_TOPICS, TOPICS


def topics_to_project(area: TeacherArea) -> tuple[str, ...]:
    return STORED_TOPICS if library_in(area.folder).imported else tuple(TOPICS)


def endless_questions(area: TeacherArea, topic: str, level: int, lang: str) -> Iterator[Question]:
    seed = SystemRandom().getrandbits(48)
    selection = Selection(topic, level=None if topic == IMPORTED else level, count=MAX_COUNT, seed=seed)
    return question_stream(library_in(area.folder), selection, lang)
