"""The forms of each puzzle topic. A topic's code is loaded when it is first asked for."""

from functools import cache
from importlib import import_module

from tutor.model.selection import CLUE_TOPICS, PUZZLE_TOPICS
from tutor.questions.kit.form import Form, PuzzleFamily


@cache
def puzzle_family(topic: str) -> PuzzleFamily:
    module = f"{topic}.forms" if topic in CLUE_TOPICS else topic
    return PuzzleFamily(topic, tuple(import_module(f"tutor.questions.puzzles.{module}").FORMS))


def puzzle_forms(*topics: str) -> tuple[Form, ...]:
    """Of all the topics, unless some are named."""
    return tuple(
        form
        for topic in topics or PUZZLE_TOPICS
        if topic in PUZZLE_TOPICS
        for form in puzzle_family(topic).forms
    )
