"""What a template or a family proposes: formulas over slots, with no key. clingo finds that."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from tutor.explain.exercise import Task
from tutor.logic.formula import Formula
from tutor.wording.phrasing import Phrasing
from tutor.wording.words import Bilingual, Kind, Word

OPTIONS = 5
STATEMENTS_TO_COUNT = OPTIONS - 1

# "property" is a role, a trait or an activity. A tuple names the words to draw from.
SlotKind = Kind | Literal["person", "property"]
Slot = SlotKind | tuple[str, ...]


@dataclass(frozen=True)
class Sentence:
    formula: Formula
    phrasing: Phrasing = "plain"
    possibly: bool = False  # a "might be" option
    text: Bilingual | None = None  # an author's own wording
    bait: bool = False  # a premise that need not be used


@dataclass(frozen=True)
class Tally:
    """How a "how many" is asked: for those that are certain, for the rest, or for which they are."""

    asks: Literal["certain", "not-certain", "which"] = "certain"
    statements: int = STATEMENTS_TO_COUNT


@dataclass(frozen=True)
class Sketch:
    slots: Mapping[str, Slot]
    task: Task
    premises: tuple[Sentence, ...]
    candidates: tuple[Sentence, ...]  # the options; if `drawn`, those to draw them from, the best first
    statement: Sentence | None = None
    laws: tuple[Formula, ...] = ()
    drawn: bool = True
    offers_none: bool = False
    tally: Tally = Tally()
    depth: int = 1  # how many premises a drawn key must rest on
    steps: range | None = None  # how long its argument may be; None for a story, whose author sets its level
    theme: str | None = None
    setting: Bilingual | None = None
    words: Mapping[str, Word] = field(default_factory=dict)
