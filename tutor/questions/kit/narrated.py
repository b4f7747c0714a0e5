"""A task whose every sentence is a message with a fixed name, so that its form only supplies the numbers."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from tutor.model.feedback import Pictures
from tutor.model.question import Passage
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.reckoning import Amount, Reached, Scale, reckoned
from tutor.questions.kit.showing import pictured
from tutor.questions.kit.task import Answer, Task
from tutor.questions.kit.words import Words

_SPARES = 11


@dataclass(frozen=True)
class Narrated:
    """The messages are "story", "stem", "look", "first", "method", "reason", "tried" and one for each slip.

    Where nobody would put a wrong amount back, there is no "tried", and its feedback is the first step.
    "method" has a step between bars. Unless a picture is given, it is made from "picture".
    """

    words: Words
    facts: tuple[object, ...]
    key: Amount
    slips: Mapping[str, Amount]
    tried: Callable[[Fraction], Mapping[str, object]] | None = (
        None  # what a wrong amount's check needs to know
    )
    sensible: Collection[Amount] | None = None  # for a wrong amount that no slip gives; by default, any
    scale: Scale = field(default_factory=lambda: Scale(str))
    unnamed: Collection[str] = ()  # slips that would hand over the key if told, and so are only tried

    def posed(
        self, shown: Pictures | None = None, story: tuple[Passage, ...] = (), last: Answer | None = None
    ) -> Puzzle:
        words, spare = self.words.knowing(key=Fraction(self.key)), None

        def refute(amount: Fraction) -> Reached:
            if self.tried:
                return Reached(amount, words("tried", amount=amount, **self.tried(amount)))
            off = words.shared("too_high" if amount > self.key else "too_low", amount=self.scale.show(amount))
            return Reached(amount, f"{off} {words('first')}")

        task = Task(
            facts=self.facts,
            story=story or words.story(words("story")),
            stem=words("stem"),
            hints=(words("look"), words("first")),
            method=words.several("method"),
        )
        slips = [
            replace(refute(Fraction(one)), slip=name)
            if name in self.unnamed
            else Reached(one, words(name, amount=Fraction(one)), slip=name)
            for name, one in self.slips.items()
        ]
        if self.sensible is not None:
            spare = sorted(self.sensible, key=lambda one: abs(Fraction(one - self.key)))[:_SPARES]
            words.spec.rng.shuffle(spare)
        key = Reached(self.key, words("reason"), shown or pictured(words))
        return reckoned(words, task, self.scale, key, slips, refute, spare, last)
