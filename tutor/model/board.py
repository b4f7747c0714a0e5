"""A scenario that the student is changing. Every string is plain text in the question's language."""

from dataclasses import dataclass

from tutor.model.feedback import Check, ScenarioRecord
from tutor.model.picture import Picture


@dataclass(frozen=True)
class Switch:
    fact: str  # the atom, which identifies the switch
    label: str  # short, to stand under its owner's name: "gioca a scacchi"
    sentence: str  # whole, for a screen reader: "Ada gioca a scacchi"
    on: bool


@dataclass(frozen=True)
class SwitchGroup:
    title: str  # a person's name, or a heading for facts about nobody
    thing: str | None
    removable: bool  # only invented people are
    switches: tuple[Switch, ...]


@dataclass(frozen=True)
class Board:
    scenario: ScenarioRecord
    groups: tuple[SwitchGroup, ...]
    can_add: bool
    pictures: tuple[Picture, ...]
    description: tuple[str, ...]
    checks: tuple[Check, ...]
    goal: str  # what the student is looking for
    reached: bool
    status: str  # that the goal is reached, or what still stands in the way
