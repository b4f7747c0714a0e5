"""What the three topics share in putting things into words."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.model.feedback import Feedback
from tutor.model.question import Line, Option
from tutor.questions.kit.form import Commission
from tutor.wording.text import capitalised, listed


def labels(positions: Iterable[int]) -> tuple[str, ...]:
    return tuple(str(position + 1) for position in positions)


def numbered(sentences: Iterable[str]) -> tuple[Line, ...]:
    return tuple(Line(str(number), text) for number, text in enumerate(sentences, 1))


class Voice:
    """The messages of one topic."""

    def __init__(self, commission: Commission, topic: str) -> None:
        self.commission, self.lang, self._topic = commission, commission.say.lang, topic

    def __call__(self, name: str, /, **values: object) -> str:
        return self.commission.grammar.polished(self.commission.say(f"{self._topic}.{name}", **values))

    def sentence(self, clause: str) -> str:
        return f"{capitalised(self.commission.grammar.polished(clause))}."

    def listed(self, parts: Sequence[str]) -> str:
        return self.commission.grammar.polished(listed(parts, self.commission.say("feedback.and")))

    def citing(self, name: str, clues: Sequence[int], /, **values: object) -> str:
        return self(name, count=len(clues), numbers=self.listed(labels(clues)), **values)

    def stem(self, ask: str) -> str:
        return self.commission.say(f"questions.{'plain' if self.commission.plain else 'stem'}.{ask}")

    def right(self, text: str, feedback: Feedback, value: int | None = None) -> Option:
        headline = self.commission.say("feedback.right", headline=feedback.headline)
        return Option(text, True, replace(feedback, headline=headline), value=value)

    def wrong(
        self,
        text: str,
        feedback: Feedback,
        letter: str,
        why: str,
        mistake: str | None,
        value: int | None = None,
        clue: int = 0,
    ) -> Option:
        """`why` is for the third hint, and `clue` is the one that the mistake is about."""
        perhaps = self(f"perhaps.{mistake}", number=clue + 1) if mistake else ""
        return Option(
            text,
            False,
            replace(feedback, mistake=perhaps),
            value=value,
            mistake=mistake and f"{self._topic}.{mistake}",
            ruled_out=f"{self.commission.say('hints.rule_out', letter=letter)} {why}",
        )
