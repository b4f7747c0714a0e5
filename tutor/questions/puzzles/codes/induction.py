"""A number from a hidden rule. Each wrong option follows another rule, which an example refutes."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from tutor.model.question import Passage
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.reckoning import Reached, Scale
from tutor.questions.kit.showing import in_groups
from tutor.questions.kit.slips_only import from_slips
from tutor.questions.kit.task import Task
from tutor.questions.kit.words import Words
from tutor.questions.source import Redraw

T = TypeVar("T")
_ON_EACH_SIDE = 4


@dataclass(frozen=True)
class Rule(Generic[T]):
    name: str
    told: str  # what to do, as a clause
    value: Callable[[T], int]
    worked: Callable[[T], str]
    usual: bool = True  # a student might try it, even though it fits no example


@dataclass(frozen=True, kw_only=True)
class Induction(Generic[T]):
    rule: Rule[T]
    others: Sequence[Rule[T]]
    examples: Sequence[T]
    asked: T
    named: Callable[[T], str]
    readings: Collection[int]  # of every rule of the wide family that fits the examples

    def posed(self, words: Words, story: tuple[Passage, ...], stem: str, first: str) -> Puzzle:
        rule, asked = self.rule, self.asked
        key, (one, *rest) = rule.value(asked), self.examples
        words = words.knowing(rule=rule.told, asked=self.named(asked), working=rule.worked(asked))
        words = words.knowing(example=self.named(one), tried=rule.worked(one))
        task = Task(
            facts=(rule.name, self.examples, asked, key),
            story=story,
            stem=stem,
            hints=(words("look"), first),
            method=[
                words("found"),
                words("checked", checks=words.in_turn(map(rule.worked, rest))),
                words("apply"),
            ],
        )
        groups = ((self.named(each), [rule.worked(each)]) for each in (*self.examples, asked))
        right = Reached(key, words("reason"), in_groups(words, groups))
        wrong = [other for other in self.others if other.value(asked) not in self.readings]
        return from_slips(words, task, Scale(str), right, self._slips(words, wrong))

    def _slips(self, words: Words, others: Sequence[Rule[T]]) -> list[Reached]:
        """On each side of the key, the rules that fit some example, and then those that come nearest."""
        true, asked = self.rule.value, self.asked
        sides: dict[bool, dict[int, Reached]] = {False: {}, True: {}}

        def fitting(other: Rule[T]) -> list[T]:
            return [one for one in self.examples if other.value(one) == true(one)]

        for other in sorted(others, key=lambda one: (not fitting(one), abs(one.value(asked) - true(asked)))):
            amount, fits = other.value(asked), fitting(other)
            side, failing = sides[amount < true(asked)], [one for one in self.examples if one not in fits]
            if not failing:
                raise Redraw
            if len(side) < _ON_EACH_SIDE and amount not in side and other.value(failing[0]) > 0 < amount:
                reason = words(
                    "fits_one" if fits else "fits_none" if other.usual else "untried",
                    rule=other.told,
                    amount=amount,
                    working=other.worked(asked),
                    example=self.named(failing[0]),
                    got=other.value(failing[0]),
                    given=true(failing[0]),
                    fitted=self.named(fits[0]) if fits else "",
                )
                side[amount] = Reached(amount, reason, slip="rule-not-checked" if fits else None)
        return [one for side in sides.values() for one in side.values()]
