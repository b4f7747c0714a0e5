"""What a step of a lesson shows, and what a student has done in it. Text between asterisks is stressed."""

from dataclasses import dataclass, field
from typing import Literal

from tutor.model.picture import Picture

Setting = tuple[int, ...]  # how the movable parts of a step stand


def unstressed(text: str) -> str:
    return text.replace("*", "")


@dataclass(frozen=True)
class ShownFact:
    text: str
    icon: str
    tone: int  # the same for a fact and its denial


@dataclass(frozen=True)
class FactGroup:
    """A case, or a chain of facts that each lead to the next."""

    facts: tuple[ShownFact, ...]
    holds: bool | None = None
    verdict: str = ""


@dataclass(frozen=True)
class Illustration:
    description: tuple[str, ...]  # all of it in words, a sentence each
    picture: Picture | None = None
    cases: tuple[FactGroup, ...] = ()
    arrows: tuple[FactGroup, ...] = ()


@dataclass(frozen=True)
class Reply:
    outcome: Literal["right", "wrong", "shown"]
    text: str


@dataclass
class Work:
    """It holds no words of the lesson, so it outlives a change of language."""

    tried: list[int] = field(default_factory=list)  # options or cases, the latest last
    setting: Setting | None = None  # None until something is moved
    checked: bool = False  # since the last move
    found: int = 0  # numbers filled in
    miss: str | None = None  # what was last typed, if it was wrong
    stages: int = 0  # of a solution, asked for
    shown: bool = False  # the latest answer was asked for, not found
