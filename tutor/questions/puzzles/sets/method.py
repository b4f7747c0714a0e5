"""The way from the givens to one quantity, in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.model.feedback import Stage
from tutor.questions.puzzles.sets.explaining import filled_in
from tutor.questions.puzzles.sets.quantities import Counts, Quantity, region_quantity
from tutor.questions.puzzles.sets.scene import Scene


@dataclass(frozen=True)
class Step:
    found: Quantity | None
    text: str


@dataclass(frozen=True)
class Method:
    steps: Sequence[Step]
    reason: str
    advice: str  # how to set out, with no sum in it
    groundwork: str = ""  # what has to be found before a value can be put back

    @property
    def first_step(self) -> str:
        """Unless that is the whole of it."""
        return self.steps[0].text if self.steps[1:] else self.advice

    def solution(self, scene: Scene, counts: Counts) -> tuple[Stage, ...]:
        """The diagram is drawn whenever a step fills a region, and at the end."""
        regions = [region_quantity(region, scene.survey.sets) for region in range(len(counts))]
        known = [given.quantity for given in scene.survey.givens if not given.base]
        stages = []
        for step in self.steps:
            known += filter(None, [step.found])
            shown = filled_in(counts, known)
            if step.found and (step.found in regions or step is self.steps[-1]) and set(known) & set(regions):
                stages.append(Stage(step.text, scene.picture(shown, step.found), scene.described(shown)))
            else:
                stages.append(Stage(step.text))
        return tuple(stages)
