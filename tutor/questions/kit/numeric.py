"""The options of a question whose answer is a number."""

from collections.abc import Iterable, Mapping
from itertools import chain

from tutor.questions.kit.form import Commission, Redraw


def ascending(
    commission: Commission, key: int, slips: Mapping[int, str], spare: Iterable[int]
) -> list[tuple[int, str | None]]:
    """Each value with the mistake that leads to it. `slips` are taken before `spare`, each in its own order.

    The key's position is also its rank, so it is the middle value no more often than any other.
    """
    others = [value for value in dict.fromkeys(chain(slips, spare)) if value != key]
    wanted = len(commission.letters)
    below = [value for value in others if value < key][: commission.key_at]
    above = [value for value in others if value > key][: wanted - commission.key_at - 1]
    if len(below) + len(above) < wanted - 1:
        raise Redraw
    return [(value, None if value == key else slips.get(value)) for value in sorted([*below, key, *above])]
