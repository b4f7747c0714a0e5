"""How long each layer of an explanation may be, and the choice of the fullest wording that fits."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

from tutor.model.feedback import Stage, Stages

T = TypeVar("T")
REASON_WORDS, REASON_SENTENCES = 45, 2
PLAIN_REASON_WORDS = 50
SOLUTION_WORDS, GRID_SOLUTION_WORDS = 120, 250

_SENTENCE_END = re.compile(r"(?<=[.?!]) (?=[^a-zà-ù])")


def sentences_of(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def by_sentence(facts: Sequence[T], plain: bool) -> list[Sequence[T]]:
    """All in one sentence, or in plain wording two to a sentence."""
    return [facts[at : at + 2] for at in range(0, len(facts), 2)] if plain else [facts]


def is_a_reason(text: str, plain: bool = False) -> bool:
    """Plain wording says the same in more sentences, which takes a few more words."""
    if plain:
        return len(text.split()) <= PLAIN_REASON_WORDS
    return len(text.split()) <= REASON_WORDS and len(sentences_of(text)) <= REASON_SENTENCES


def fitting_reason(wordings: Iterable[str], plain: bool) -> str:
    """The first that fits, or else the shortest. An empty one is passed over."""
    too_long = []
    for wording in filter(None, wordings):
        if is_a_reason(wording, plain):
            return wording
        too_long.append(wording)
    return min(too_long, key=len)


def fitting_solution(wordings: Iterable[Sequence[Stage]], limit: int = SOLUTION_WORDS) -> tuple[Stage, ...]:
    """Likewise."""
    too_long = []
    for stages in map(tuple, filter(None, wordings)):
        if (length := len(Stages(stages).text.split())) <= limit:
            return stages
        too_long.append((length, stages))
    return min(too_long, key=lambda one: one[0])[1]
