"""Families draw the logical structure itself, so that no shape can be learnt by heart."""

from dataclasses import dataclass, replace
from random import Random

from tutor.questions.formulas.families.conditionals import Conditionals
from tutor.questions.formulas.families.necessary_sufficient import NecessarySufficient
from tutor.questions.formulas.families.negation import Negation
from tutor.questions.formulas.families.relations import Relations
from tutor.questions.formulas.families.syllogisms import Syllogisms
from tutor.questions.formulas.families.truth_tellers import TruthTellers
from tutor.questions.formulas.sketch import Sketch, Source

_USUAL_STEPS = (range(1, 3), range(2, 5), range(3, 10))
# One move of a "not" may already cross a whole sentence.
_NEGATION_STEPS = (range(1, 2), range(1, 3), range(2, 10))
# A sentence with two quantifiers takes a step for each, and a speaker doubles the cases.
_FINER_STEPS = (range(1, 4), range(2, 6), range(3, 10))


@dataclass(frozen=True)
class Levelled:
    """A family whose instances are kept only if their argument is as long as the level calls for."""

    family: Source
    steps: tuple[range, ...] = _USUAL_STEPS  # for each level

    @property
    def id(self) -> str:
        return self.family.id

    @property
    def topic(self) -> str:
        return self.family.topic

    @property
    def levels(self) -> tuple[int, ...]:
        return self.family.levels

    def propose(self, rng: Random, level: int) -> Sketch:
        sketch = self.family.propose(rng, level)
        return replace(sketch, steps=sketch.steps or self.steps[level - 1])


def all_families() -> tuple[Source, ...]:
    return (
        Levelled(Conditionals()),
        Levelled(NecessarySufficient()),
        Levelled(Negation(), _NEGATION_STEPS),
        Levelled(Syllogisms()),
        Levelled(TruthTellers(), _FINER_STEPS),
        Levelled(Relations(), _FINER_STEPS),
    )
