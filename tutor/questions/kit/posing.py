"""From a problem whose answer lies on a scale (a number, a time, a letter) to a puzzle with its options."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from random import Random

from tutor.model.feedback import Feedback, Pictures, Remark
from tutor.model.question import Hint, Option, Passage
from tutor.model.value_pictures import CaseGroup, CaseList
from tutor.questions.kit.describing import in_words
from tutor.questions.kit.distractors import ascending
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import right_option, wrong_option
from tutor.questions.kit.words import Words
from tutor.questions.source import Redraw

_NUMERAL = re.compile(r"\d+(?:[.,:]\d+)?")
_SPARES_EACH_SIDE = 7


@dataclass(frozen=True)
class Slip:
    """Where a mistake leads. It is offered only if that is a whole number."""

    name: str
    value: int | Fraction
    witness: CaseGroup | None = None  # cases that it misses or counts wrongly


@dataclass(frozen=True, kw_only=True)
class Problem:
    facts: tuple[object, ...]  # all that tells it from another of its form
    story: tuple[Passage, ...]
    stem: str
    key: int
    slips: Sequence[Slip]
    solution: Feedback
    refute: Callable[[int], Feedback]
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
        if slip.value.denominator == 1:
            slips.setdefault(int(slip.value), slip)

    @cache
    def refutation(value: int) -> Feedback:
        return _with_witness(words, problem.refute(value), slips.get(value))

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
    return Puzzle(
        repr(problem.facts), "value", problem.story, problem.stem, options, (look, step), problem.steps
    )


def _with_witness(words: Words, why: Feedback, slip: Slip | None) -> Feedback:
    if slip is None or slip.witness is None:
        return why
    shown = CaseList((slip.witness,))
    before = why.find(Pictures) or Pictures((), ())
    pictures = Pictures((*before.pictures, shown), (*before.description, *in_words(shown, words)))
    return Feedback.of(why.headline, why.find(Remark), pictures)


def _roundness(key: int) -> int:
    """Spare values are as round as the key, or it would stand out among them."""
    return next((grain for grain in (100, 50, 10, 5, 2) if key % grain == 0 and key >= 5 * grain), 1)


def _spare(key: int, grain: int, rng: Random) -> list[int]:
    """Near ones tend to come first, but not so surely that the key sits in a tight cluster."""
    distances = [side * far for far in range(1, _SPARES_EACH_SIDE + 1) for side in (-1, 1)]
    stride = grain * max(1, key // (20 * grain))
    return [key + stride * far for far in sorted(distances, key=lambda far: abs(far) + 6 * rng.random())]
