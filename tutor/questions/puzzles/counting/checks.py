"""Wrong counts that no slip gives. One is offered only if a bound or a divisor refutes it without the key."""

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


def checks(
    words: Words, key: int, *, per: int = 1, floor: Worked | None = None, ceiling: Worked | None = None
) -> Checks:
    """The key is a multiple of `per`, and lies between the bounds: "check", "too_few" and "too_many"."""

    def passed(value: int) -> tuple[str, Worked] | None:
        if floor and value < floor.value:
            return "too_few", floor
        return ("too_many", ceiling) if ceiling and value > ceiling.value else None

    def refute(value: int) -> Reached:
        if not (found := passed(value)):
            return Reached(
                value, f"{words('check', per=per)} {words.of_topic('no_multiple', per=per, amount=value)}"
            )
        name, bound = found
        return Reached(value, words(name, amount=value, bound=f"{bound.text} = {bound.value}"))

    def nearest(values: range) -> list[int]:
        refuted = [one for one in values if passed(one) or one % per]
        grain = next((one for one in (grain_of(key), 2 - key % 2) if any(x % one == 0 for x in refuted)), 1)
        return [one for one in refuted if one % grain == 0][:_EACH_SIDE]

    if not (spare := nearest(range(key - 1, key // 4 + 1, -1)) + nearest(range(key + 1, 8 * key))):
        raise Redraw
    return {"spare": spare, "refute": refute}
