"""Limits on a search. All but the optional deadline count work, so that results do not depend on a clock."""

from collections.abc import Callable
from dataclasses import dataclass

from tutor.base.errors import FaultyInput


@dataclass(frozen=True)
class Effort:
    """What one query may spend. A step is about one instance of a subformula."""

    unnamed: int  # the most unnamed things to try, where no small number is known to be enough
    first_steps: int  # for the smallest domain: past this the problem is refused
    steps: int  # for the larger domains together, and again for a refutation
    first_conflicts: int  # of clingo, in the smallest domain, and again in a refutation
    conflicts: int  # in each larger domain: where one is too tight, the next may be easy
    watch: Callable[[], None] = lambda: None  # called now and then; may raise to end the search


FOR_QUESTIONS = Effort(unnamed=4, first_steps=200_000, steps=5_000, first_conflicts=10_000, conflicts=250)
THOROUGH = Effort(
    unnamed=32, first_steps=1_000_000, steps=150_000, first_conflicts=1_000_000, conflicts=1_500
)


class TooLarge(FaultyInput):
    """Not even the smallest domain can be searched within the limits."""


class OutOfSteps(Exception):
    pass


class Budget:
    """What is left for one part of a search."""

    _STEPS_BETWEEN_WATCHES = 5_000

    def __init__(self, effort: Effort, steps: int) -> None:
        self.watch = effort.watch
        self.conflicts = effort.first_conflicts
        self.steps = steps
        self._next_watch = steps - self._STEPS_BETWEEN_WATCHES

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OutOfSteps
        if self.steps < self._next_watch:
            self._next_watch = self.steps - self._STEPS_BETWEEN_WATCHES
            self.watch()
