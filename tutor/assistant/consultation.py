"""What came of putting a question to a model."""

from collections import Counter
from dataclasses import dataclass

from tutor.assistant.critic import Finding
from tutor.assistant.memory import Memory
from tutor.assistant.replies import Opinion
from tutor.base.errors import TutorError
from tutor.base.messages import Message


@dataclass(frozen=True)
class Consultation:
    memory: Memory  # the last that passed the critic; failing that, the last of all
    opinions: tuple[Opinion, ...]
    checked: str | None  # the solver's answer, where a formalisation passed the critic
    one_shot: str | None  # its answer on the first formalisation, uncriticised, where that could be read
    rounds: int  # requests for a formalisation, or for a rejoinder
    findings: tuple[Finding, ...]  # against `memory`
    story: tuple[Message, ...]  # what happened in the rounds, as phrases
    failure: TutorError | None  # of the last request that failed

    @property
    def own(self) -> Opinion | None:
        return prevailing(self.opinions)

    @property
    def controversial(self) -> bool:
        return len({opinion.answer for opinion in self.opinions}) > 1

    @property
    def answer(self) -> str | None:
        return self.checked or (self.own.answer if self.own else None)


def prevailing(opinions: tuple[Opinion, ...]) -> Opinion | None:
    """The first to give the commonest answer."""
    votes = Counter(opinion.answer for opinion in opinions)
    return max(opinions, key=lambda opinion: votes[opinion.answer], default=None)
