"""One screen on a topic, with a worked example."""

from dataclasses import dataclass

from tutor.model.question import Question


@dataclass(frozen=True)
class Lesson:
    topic: str
    points: tuple[str, ...]
    trap: str  # the commonest mistake
    example: Question  # shown with its key, and the feedback on the key
