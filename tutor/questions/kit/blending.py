"""Among several sets of options for one amount, picks one in which the key does not stand out.

Slips crowd round the key in some forms and scatter in others, and may all be rounder than it. So the key is
given a place at random by its distance from the nearest option and by roundness, as it is by size.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.reckoning import Reached, Scale, reckoned
from tutor.questions.kit.task import Answer, Task
from tutor.questions.kit.words import Words
from tutor.questions.source import Redraw

_KEPT = (1,) * 8 + (0.7,) * 6 + (0.4,) * 6  # the share of the slips that each try may use
_GRAINS = (2, 5, 10, 50, 100)
_WEIGHTS = (2, 1.5, 1)  # of size, distance and roundness
_COST_OF_A_SPARE = 0.6  # in places: an option that no slip leads to teaches less


def blended(
    words: Words,
    task: Task,
    scale: Scale,
    key: Reached,
    slips: Sequence[Reached],
    refute: Callable[[Fraction], Reached],
    last: Answer | None = None,
    spare: Sequence[int] = (),
) -> Puzzle:
    """`spare` has the amounts to fill up with, where those that are as round as the key would not do."""
    rng, amounts = words.spec.rng, dict[str, Fraction]()
    count = len(words.spec.letters) - bool(last)
    places = [rng.randrange(count) for _ in range(3)]

    def show(amount: Fraction) -> str:
        amounts[scale.show(amount)] = amount
        return scale.show(amount)

    def misses(puzzle: Puzzle) -> float:
        offered = [amounts[option.text] for option in puzzle.options[:count]]
        measures: tuple[Callable[[Fraction], Fraction | int], ...] = (
            lambda one: one,
            lambda one: min(abs(one - other) for other in offered if other != one),
            lambda one: sum(one % grain == 0 for grain in _GRAINS),
        )
        missed = 0.0
        for measure, place, weight in zip(measures, places, _WEIGHTS, strict=True):
            own, every = measure(Fraction(key.amount)), list(map(measure, offered))
            lowest = sum(one < own for one in every)
            missed += weight * max(0, lowest - place, place - (lowest + every.count(own) - 1))
        return missed

    tries: list[tuple[float, Puzzle]] = []
    for share in _KEPT:
        some = [slip for slip in slips if rng.random() < share]
        others = rng.sample(spare, len(spare)) or None
        with suppress(Redraw):
            puzzle = reckoned(words, task, replace(scale, show=show), key, some, refute, others, last)
            missed = misses(puzzle)
            if share == 1 and not missed:
                return puzzle
            tries.append((missed + _COST_OF_A_SPARE * sum(not one.mistake for one in puzzle.options), puzzle))
    if not tries:
        raise Redraw
    return min(tries, key=lambda one: one[0])[1]
