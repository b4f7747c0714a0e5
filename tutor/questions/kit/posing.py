"""From a problem whose answer lies on a scale (a number, a time, a letter) to a puzzle with its options."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from random import Random

from tutor.model.feedback import Feedback
from tutor.model.question import Hint, Option, Passage
from tutor.model.value_pictures import CaseGroup
from tutor.questions.kit.distractors import ascending
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import right_option, worked_out, wrong_option
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import Worked
from tutor.questions.source import Redraw

_NUMERAL = re.compile(r"\d+(?:[.,:]\d+)?")
_SPARES_EACH_SIDE = 7


@dataclass(frozen=True)
class Slip:
    """Where a mistake leads. It is offered only if that is a whole number."""

    name: str
    value: int | Fraction | Worked
    witness: CaseGroup | None = None  # cases that it misses or counts wrongly

    @property
    def amount(self) -> int | Fraction:
        return self.value.value if isinstance(self.value, Worked) else self.value


@dataclass(frozen=True, kw_only=True)
class Problem:
    facts: tuple[object, ...]  # all that tells it from another of its form
    story: tuple[Passage, ...]
    stem: str
    key: int
    slips: Sequence[Slip]
    solution: Feedback
    working: str = ""  # the method in full, where that is more than the reason and the remarks on it
    refute: Callable[[int], Feedback]
    # For a value that a slip leads to, where that slip is to be shown in place of the refutation.
    retrace: Callable[[int, Slip], Feedback] | None = None
    hints: tuple[str, str]
    steps: int
    sensible: range = range(2, 10_000)  # the values that the story could take
    grain: int | None = None  # the distance between spare values, where the key's roundness is no guide
    show: Callable[[int], str] = str
    is_number: bool = True
    # Refuting a value means naming the one before it, which says nothing even when that is the key.
    names_predecessor: bool = False


def pose(words: Words, problem: Problem) -> Puzzle:
    spec, key = words.spec, problem.key
    numeral = _NUMERAL.findall(problem.show(key))[:1]

    def tells(text: str) -> bool:
        return any(found in numeral for found in _NUMERAL.findall(text))

    if key not in problem.sensible or any(map(tells, problem.hints)):
        raise Redraw
    slips: dict[int, Slip] = {}
    for slip in problem.slips:
        if slip.amount.denominator == 1:
            slips.setdefault(int(slip.amount), slip)

    @cache
    def refutation(value: int) -> Feedback:
        slip = slips.get(value)
        return problem.retrace(value, slip) if slip and problem.retrace else problem.refute(value)

    def can_offer(value: int) -> bool:
        if value == key or value not in problem.sensible:
            return False
        return (problem.names_predecessor and value == key + 1) or not tells(refutation(value).text)

    shuffled = spec.rng.sample(list(slips), len(slips))
    named = {value: slips[value].name for value in shuffled if can_offer(value)}
    spare = filter(can_offer, _spare(key, problem.grain or _roundness(key), spec.rng))

    def option(place: int, value: int, slip: str | None) -> Option:
        text, number = problem.show(value), value if problem.is_number else None
        if value == key:
            return right_option(words, text, problem.solution, number)
        return wrong_option(words, place, text, refutation(value), slip, number)

    values = ascending(spec, key, named, spare)
    options = tuple(option(place, *value) for place, value in enumerate(values))
    look, step = map(Hint, problem.hints)
    solution = worked_out(words, look.text, problem.solution, problem.show(key), problem.working)
    return Puzzle(
        repr(problem.facts),
        "value",
        problem.story,
        problem.stem,
        options,
        (look, step),
        problem.steps,
        solution,
    )


def _roundness(key: int) -> int:
    """Spare values are as round as the key, or it would stand out among them."""
    return next((grain for grain in (100, 50, 10, 5, 2) if key % grain == 0 and key >= 5 * grain), 1)


def _spare(key: int, grain: int, rng: Random) -> list[int]:
    """Near ones tend to come first, but not so surely that the key sits in a tight cluster."""
    distances = [side * far for far in range(1, _SPARES_EACH_SIDE + 1) for side in (-1, 1)]
    stride = grain * max(1, key // (20 * grain))
    return [key + stride * far for far in sorted(distances, key=lambda far: abs(far) + 6 * rng.random())]
