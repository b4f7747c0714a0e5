"""A number from a hidden rule. A wrong option follows a rule that tempts, or is tried on an example."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

from tutor.model.brevity import fitting_reason
from tutor.model.question import Passage
from tutor.questions.kit.blending import blended
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.reckoning import Reached, Scale
from tutor.questions.kit.showing import in_groups
from tutor.questions.kit.task import Task
from tutor.questions.kit.words import Words
from tutor.questions.source import Redraw

T = TypeVar("T")


@dataclass(frozen=True)
class Rule(Generic[T]):
    name: str
    told: str  # what to do, as a clause
    value: Callable[[T], int]
    worked: Callable[[T], str]


@dataclass(frozen=True, kw_only=True)
class Induction(Generic[T]):
    rule: Rule[T]
    others: Sequence[Rule[T]]  # each tempts if it fits one example
    usual: Mapping[str, str]  # those of them that tempt even if it does not, each with its message
    examples: Sequence[T]
    asked: T
    named: Callable[[T], str]
    readings: Collection[int]  # of every rule of the wide family that fits the examples
    spare: Collection[int]  # the other results that may be offered
    against: Callable[[int], str]  # one of those
    insight: str  # one sentence: what shows the rule
    finding: Sequence[str]  # the steps of the solution that lead to the rule
    measured: str = ""  # what the rule needs to know of the thing asked

    def posed(self, words: Words, story: tuple[Passage, ...], stem: str, first: str) -> Puzzle:
        rule, asked = self.rule, self.asked
        key, (one, *_, last) = rule.value(asked), self.examples
        words = words.knowing(rule=rule.told, asked=self.named(asked), working=rule.worked(asked))
        words = words.knowing(example=self.named(one), tried=rule.worked(one))
        task = Task(
            facts=(rule.name, self.examples, asked, key),
            story=story,
            stem=stem,
            hints=(words("look"), first),
            method=[
                *self.finding,
                words("found", second=self.named(last), check=rule.worked(last)),
                f"{self.measured} {words('apply')}".strip(),
            ],
        )
        groups = ((self.named(each), [rule.worked(each)]) for each in (*self.examples, asked))
        reason = fitting_reason([f"{self.insight} {words('so')}", words("reason")], words.plain)
        spare = [amount for amount in self.spare if amount not in self.readings]

        def refute(amount: Fraction) -> Reached:
            if amount not in spare:
                raise Redraw
            return Reached(amount, self.against(int(amount)))

        right, slips = Reached(key, reason, in_groups(words, groups)), [*self._slips(words)]
        return blended(words, task, Scale(str), right, slips, refute, spare=spare)

    def _slips(self, words: Words) -> Iterator[Reached]:
        true, asked = self.rule.value, self.asked
        for other in (one for one in self.others if one.value(asked) not in self.readings):
            failing = [one for one in self.examples if other.value(one) != true(one)]
            fitted = [one for one in self.examples if one not in failing]
            if not failing:
                raise Redraw
            message = self.usual.get(other.name, "fits_one" if fitted else "")
            got = other.value(failing[0])
            # One number in two roles would muddle the reason.
            if message and got > 0 and other.value(asked) not in (got, true(failing[0])):
                reason = words(
                    message,
                    rule=other.told,
                    amount=other.value(asked),
                    working=other.worked(asked),
                    example=self.named(failing[0]),
                    got=got,
                    given=true(failing[0]),
                    fitted=self.named(fitted[0]) if fitted else "",
                )
                slip = "other-alphabet" if message == "other_alphabet" else "rule-not-checked"
                yield Reached(other.value(asked), reason, slip=slip)


def near(key: int) -> list[int]:
    """Results to fill up with. They share the key's parity, or a product would stand out."""
    reach = max(5, key // 4)
    return [one for one in range(key - 2 * reach, key + 2 * reach + 1, 2) if one > 1]
