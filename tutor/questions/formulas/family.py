"""A source that draws its formulas by code."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from tutor.model.question import Question
from tutor.model.selection import LEVELS
from tutor.questions.formulas.making import draw_question
from tutor.questions.formulas.sketch import Sketch
from tutor.questions.source import QuestionSpec, first_sound

# A sentence with two quantifiers takes a step for each, and a speaker doubles the cases.
FINER_STEPS = (range(1, 4), range(2, 6), range(3, 10))


@dataclass(frozen=True)
class Family:
    """An instance is kept only if its argument is as long as `steps` gives for the level."""

    topic: str
    sketch: Callable[[Random, int], Sketch]
    steps: tuple[range, ...] = (range(1, 3), range(2, 5), range(3, 10))
    levels: tuple[int, ...] = LEVELS

    @property
    def id(self) -> str:
        return f"family-{self.topic}"

    def propose(self, rng: Random, level: int) -> Sketch:
        sketch = self.sketch(rng, level)
        return replace(sketch, steps=sketch.steps or self.steps[level - 1])

    def question(self, spec: QuestionSpec) -> Question:
        return first_sound(self, spec, lambda: draw_question(self, self.propose(spec.rng, spec.level), spec))
