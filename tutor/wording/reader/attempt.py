"""One try at a sentence, with the choices that it meets, and the formulas that every rule builds."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from tutor.logic.formula import Exists, ForAll, Formula, Implies, Not, all_of
from tutor.wording.reader.language import Unreadable

Fork = Literal["exclusive", "scope", "existential", "two-way", "needed", "particular"]
INCLUSIVE, EXCLUSIVE = "∨", "⊕"  # stand for "or both" and "but not both"
GAP = "ʸ"  # stands for an object that the sentence has named before its clause
_MOST_STEPS = 150


@dataclass
class Attempt:
    """One reading of one sentence. Where the words allow two, `taken` says which; `met` notes the choice."""

    is_claim: bool = False  # an option or a conclusion, and not a premise
    taken: frozenset[Fork] = frozenset()
    met: set[Fork] = field(default_factory=set)
    states_a_duty: bool = False  # in "to win, Ada must train", the "must" is the rule itself
    is_in_a_rule: bool = False
    affirms_first: bool = False  # "è alto, ma potrebbe non essere biondo" is sure of its first half
    mights: int = 0
    steps: int = 0

    def takes(self, fork: Fork) -> bool:
        self.met.add(fork)
        return fork in self.taken

    def step(self) -> None:
        self.steps += 1
        if self.steps > _MOST_STEPS:
            raise Unreadable


def every(variable: str, kind: Formula | None, said: Formula) -> Formula:
    return ForAll(variable, Implies(kind, said) if kind else said)


def some(variable: str, kind: Formula | None, said: Formula) -> Formula:
    return Exists(variable, all_of(kind, said) if kind else said)


def denied_if(negated: bool, formula: Formula) -> Formula:
    return Not(formula) if negated else formula


def first_read(*attempts: Callable[[], Formula]) -> Formula:
    for attempt in attempts:
        with suppress(Unreadable):
            return attempt()
    raise Unreadable
