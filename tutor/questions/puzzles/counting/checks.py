"""Wrong counts that no slip gives. A bound refutes them, or else they get the first step of the method."""

from collections.abc import Callable
from typing import TypedDict

from tutor.questions.kit.reckoning import Reached, grain_of
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import Worked
from tutor.questions.source import Redraw

_EACH_SIDE = 6


class Checks(TypedDict):
    spare: list[int]
    refute: Callable[[int], Reached]


def checks(words: Words, key: int, *, floor: Worked | None = None, ceiling: Worked | None = None) -> Checks:
    """A count beyond a bound gets "too_few" or "too_many". With both bounds no other is offered."""

    def passed(value: int) -> tuple[str, Worked] | None:
        if floor and value < floor.value:
            return "too_few", floor
        return ("too_many", ceiling) if ceiling and value > ceiling.value else None

    def refute(value: int) -> Reached:
        if not (found := passed(value)):
            return Reached(value, words("check"))
        name, bound = found
        return Reached(value, words(name, amount=value, bound=f"{bound.text} = {bound.value}"))

    def nearest(values: range) -> list[int]:
        refuted = [one for one in values if passed(one) or not (floor and ceiling)]
        grain = next((one for one in (grain_of(key), 2 - key % 2) if any(x % one == 0 for x in refuted)), 1)
        return [one for one in refuted if one % grain == 0][:_EACH_SIDE]

    if not (spare := nearest(range(key - 1, key // 4 + 1, -1)) + nearest(range(key + 1, 8 * key))):
        raise Redraw
    return {"spare": spare, "refute": refute}
