"""Feedback on "how many to be sure": the unlucky run, and one more."""

from collections.abc import Sequence

from tutor.model.feedback import Feedback
from tutor.model.value_pictures import Heaps
from tutor.questions.kit.options import drawn, explained
from tutor.questions.kit.words import Words


class WorstCase:
    """`worst` is the most of each kind that one can hold and still fail. `words` knows `goal` and `units`."""

    def __init__(self, words: Words, kinds: Sequence[str], worst: Sequence[int]) -> None:
        self._words, self._kinds, self._worst = words, kinds, worst
        self.key = sum(worst) + 1

    def solution(self, reason: str) -> Feedback:
        words = self._words.knowing(key=self.key, most=self.key - 1)
        return explained(words, reason, words.of_topic("worst.one_more"), self._heaps("longest", self._worst))

    def refute(self, value: int) -> Feedback:
        words = self._words.knowing(value=value)
        if value > self.key:
            longest = drawn(words, self._heaps("longest", self._worst))  # to count it is to have the key
            return Feedback.of("", reason=words.of_topic("worst.too_many"), details=[longest])
        return explained(
            words, words.of_topic("worst.too_few"), "", self._heaps("unlucky", self._dealt(value))
        )

    def _dealt(self, count: int) -> list[int]:
        """The start of the worst run, one of each kind in turn."""
        turns = [kind for lap in range(count) for kind, most in enumerate(self._worst) if lap < most]
        return [turns[:count].count(kind) for kind in range(len(self._worst))]

    def _heaps(self, title: str, counts: Sequence[int]) -> Heaps:
        return Heaps(self._words.of_topic(f"worst.{title}"), tuple(zip(self._kinds, counts, strict=True)))
