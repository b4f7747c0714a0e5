"""A worded problem with its key: all that an explanation is made from."""

from dataclasses import dataclass
from typing import Literal

from tutor.logic.formula import Formula
from tutor.logic.idioms import mirrored, peel
from tutor.logic.problem import Ask
from tutor.wording.cast import Cast
from tutor.wording.phrasing import Phrasing

Task = Ask | Literal["how-many"]


@dataclass(frozen=True)
class Worded:
    label: str
    text: str
    formula: Formula
    possibly: bool = False
    phrasing: Phrasing = "plain"  # the one that the text really has
    bare: str = ""  # the text without its "might" or "it is certain that"
    speech: str = ""  # where the sentence reports what someone says: their words alone


@dataclass(frozen=True)
class Exercise:
    task: Task
    cast: Cast
    premises: tuple[Worded, ...]
    laws: tuple[Formula, ...]  # premises that go without saying
    statement: Worded | None
    claims: tuple[Worded, ...]  # the options in formulas, or the statements to count
    counts_the_rest: bool = False  # a "how many" that asks for those that are not certain

    @property
    def given(self) -> tuple[Formula, ...]:
        return (*(premise.formula for premise in self.premises), *self.laws)

    def readings(self, formula: Formula) -> tuple[Formula, ...]:
        """The formula, and the same from the other side of a mutual relation: to a reader they are one."""
        mutual = [name for name, word in self.cast.words.items() if "symmetric" in word.laws]
        return tuple(dict.fromkeys((formula, mirrored(formula, mutual)))) if mutual else (formula,)

    @property
    def has_speakers(self) -> bool:
        return any(one.speech for one in self.premises)

    @property
    def piled_up(self) -> Worded | None:
        """The only sentence, if the work is to undo its denials."""
        return self.told[0] if len(self.told) == 1 and peel(self.told[0].formula)[0] > 1 else None

    @property
    def told(self) -> tuple[Worded, ...]:
        """Everything in words but the options."""
        return (*self.premises, self.statement) if self.statement else self.premises

    @property
    def formulas(self) -> tuple[Formula, ...]:
        return (*(sentence.formula for sentence in (*self.told, *self.claims)), *self.laws)
