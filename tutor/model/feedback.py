"""What a student is shown for one option. Every string is plain text in the question's language."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeVar

from tutor.model.derivation import CaseTable, Derivation
from tutor.model.picture import Picture


@dataclass(frozen=True)
class ScenarioRecord:
    """The whole domain and every true atom, in the formula language."""

    things: tuple[str, ...]
    facts: tuple[str, ...]


@dataclass(frozen=True)
class Check:
    """A sentence of the question: marked true or false in a scenario, or only cited."""

    label: str  # "1", "B", "II"; may be empty
    text: str
    holds: bool | None = None  # None where the sentence is only cited
    verdict: str = ""  # the word beside the mark: "vera", "false"
    note: str = ""  # who or what makes it so
    focus: bool = False  # the sentence that the feedback is about
    who: tuple[str, ...] = ()  # the names of those who make it true or false

    @property
    def line(self) -> str:
        mark = "" if self.holds is None else f"[{'✓' if self.holds else '✗'} {self.verdict}]"
        return " ".join(
            part for part in (mark, self.label and f"{self.label}.", self.text, self.note) if part
        )


@dataclass(frozen=True)
class Stage:
    """One deduction of a worked solution, and how things stand after it."""

    text: str
    picture: Picture | None = None
    description: str = ""  # the picture in words, where the text does not say it all


@dataclass(frozen=True)
class Remark:
    text: str
    kind: Literal["remark"] = "remark"


@dataclass(frozen=True)
class Conclusion:
    text: str
    kind: Literal["conclusion"] = "conclusion"


@dataclass(frozen=True)
class Pictures:
    pictures: tuple[Picture, ...]  # none where the case is too large to draw
    description: tuple[str, ...]  # of them all, a sentence each
    kind: Literal["pictures"] = "pictures"

    @property
    def text(self) -> str:
        return "\n".join(f"- {sentence}" for sentence in self.description)


@dataclass(frozen=True)
class Checks:
    title: str
    checks: tuple[Check, ...]
    kind: Literal["checks"] = "checks"

    @property
    def text(self) -> str:
        return "\n".join(filter(None, (self.title, *(check.line for check in self.checks))))


@dataclass(frozen=True)
class Stages:
    stages: tuple[Stage, ...]
    kind: Literal["stages"] = "stages"

    @property
    def text(self) -> str:
        return "\n".join(f"{number}) {stage.text}" for number, stage in enumerate(self.stages, 1))


# Every front end shows each of these, and knows nothing else about feedback.
Block = Remark | Conclusion | Pictures | Checks | Stages | Derivation | CaseTable
B = TypeVar("B", bound=Block)


@dataclass(frozen=True)
class Feedback:
    """The reason, its picture and the mistake are shown at once, and the details on request."""

    headline: str  # the verdict. With no reason, it is the first thing that is said
    blocks: tuple[Block, ...] = ()
    mistake: str = ""  # "Forse hai pensato che…"
    scenario: ScenarioRecord | None = None
    reason: str = ""  # enough by itself
    details: tuple[Block, ...] = ()

    @staticmethod
    def of(
        headline: str,
        *blocks: Block | None,
        reason: str = "",
        details: Iterable[Block | None] = (),
        scenario: ScenarioRecord | None = None,
    ) -> "Feedback":
        """Leaves out the blocks that say nothing."""
        return Feedback(headline, _telling(blocks), "", scenario, reason, _telling(details))

    def find(self, kind: type[B]) -> B | None:
        return next((block for block in (*self.blocks, *self.details) if isinstance(block, kind)), None)

    def said(self, kind: type[Remark | Conclusion]) -> str:
        return " ".join(block.text for block in (*self.blocks, *self.details) if isinstance(block, kind))

    @property
    def opening(self) -> str:
        return self.reason or self.headline

    @property
    def text(self) -> str:
        return "\n".join(filter(None, (self.opening, *(block.text for block in self.blocks), self.mistake)))

    @property
    def details_text(self) -> str:
        return "\n".join(block.text for block in self.details)


def _telling(blocks: Iterable[Block | None]) -> tuple[Block, ...]:
    return tuple(one for one in blocks if one and one.text)
