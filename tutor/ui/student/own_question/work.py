"""The question that is open. It outlives the pages, which are rebuilt at every change."""

from dataclasses import dataclass, field

from tutor.assistant.consultation import Consultation
from tutor.assistant.memory import Memory
from tutor.assistant.review import Review
from tutor.assistant.unaided import Obstacle
from tutor.base.messages import Message
from tutor.ui.question.feedback.view import Reading


@dataclass(frozen=True)
class Version:
    review: Review
    consultation: Consultation | None = None  # only while it is about these very sentences
    unchecked: bool = False  # the model's own answer stands in for a verdict
    asked: Memory | None = None  # what the model was given, for another try
    withheld: Obstacle | None = None  # why the reader does not stand by the verdict

    def followed_by(self, review: Review) -> "Version":
        same = self.consultation and _question(self.consultation.memory) == _question(review.memory)
        # Mending a sentence does not settle what is asked.
        withheld = (
            self.withheld if self.withheld == "stem" and review.memory.ask == self.review.memory.ask else None
        )
        return Version(review, self.consultation if same else None, withheld=withheld)

    @property
    def is_decided(self) -> bool:
        return not (self.unchecked or self.withheld)


@dataclass
class Work:
    now: Version
    saved_id: str | None = None
    earlier: list[Version] = field(default_factory=list)
    notice: Message | None = None  # how the last step went
    explained: str | None = None  # the label of the option whose reason is shown
    unfolded: set[str] = field(default_factory=set)  # the names of the sections that are open
    reading: Reading = field(default_factory=Reading)

    @property
    def memory(self) -> Memory:
        return self.now.review.memory

    def advance(self, version: Version, notice: Message | None) -> None:
        self.earlier.append(self.now)
        self.now, self.notice, self.explained = version, notice, None


def _question(memory: Memory) -> tuple[str, ...]:
    """What the model was asked, whatever has become of its readings and its assumptions."""
    return (memory.ask, *(one.text or one.formula for one in memory.statements.values() if not one.assumed))
