"""The sums that may give a figure's last number from the others, and a broad family of their rivals."""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations, product
from math import nan
from operator import add, mul, sub

from tutor.questions.kit.worked import Worked

Rule = Callable[..., Worked]
_Rival = Callable[[Sequence[int]], float]

# By how many numbers they take. Each has its level, and a message of its name.
RULES: dict[int, dict[str, tuple[int, Rule]]] = {
    2: {
        "sum": (0, lambda a, b: a + b),
        "product": (1, lambda a, b: a * b),
        "twice_the_sum": (1, lambda a, b: (a + b) * 2),
        "twice_one": (2, lambda a, b: a * 2 + b),
        "product_and_one": (2, lambda a, b: a * b + a),
        "square_and": (3, lambda a, b: a * a + b),
        "square_less": (3, lambda a, b: a * a - b),
        "squares": (3, lambda a, b: a * a + b * b),
    },
    3: {
        "sum_of_three": (1, lambda a, b, c: a + b + c),
        "sum_less": (1, lambda a, b, c: a + b - c),
        "product_and": (2, lambda a, b, c: a * b + c),
        "product_less": (2, lambda a, b, c: a * b - c),
        "sum_times": (2, lambda a, b, c: (a + b) * c),
        "difference_times": (3, lambda a, b, c: (a - b) * c),
        "twice_three": (3, lambda a, b, c: (a + b + c) * 2),
        "square_and_product": (3, lambda a, b, c: a * a + b * c),
    },
}
_OPERATIONS: tuple[Callable[[float, float], float], ...] = (add, sub, mul, lambda a, b: a / b if b else nan)


def predictions(whole: Sequence[Sequence[int]], last: Sequence[int]) -> set[int]:
    """What each rival that fits the whole figures makes of the last, where that is a whole number.

    A rival joins any of the numbers, plain or squared, by the four operations, and may then add a constant
    or multiply by one.
    """
    found = []
    for rival in _rivals(len(last)):
        made = [rival(figure) for figure in whole]
        if len({figure[-1] - one for figure, one in zip(whole, made, strict=True)}) == 1:
            found.append(rival(last) + whole[0][-1] - made[0])
        if made[0] and all(
            figure[-1] * made[0] == one * whole[0][-1] for figure, one in zip(whole, made, strict=True)
        ):
            found.append(rival(last) * whole[0][-1] / made[0])
    return {int(one) for one in found if one > 0 and one % 1 == 0}


def _rivals(count: int) -> Iterator[_Rival]:
    def leaf(place: int, power: int) -> _Rival:
        return lambda figure: figure[place] ** power

    def joined(operation: Callable[[float, float], float], one: _Rival, other: _Rival) -> _Rival:
        return lambda figure: operation(one(figure), other(figure))

    leaves = [[leaf(place, power) for power in (1, 2)] for place in range(count)]
    yield from (one for place in leaves for one in place)
    for first, second in permutations(leaves, 2):
        for pair in (joined(*each) for each in product(_OPERATIONS, first, second)):
            yield pair
            # With two numbers, the third may be either of them again.
            thirds = [one for place in leaves if count == 2 or place not in (first, second) for one in place]
            for operation, third in product(_OPERATIONS, thirds):
                yield joined(operation, pair, third)
                yield joined(operation, third, pair)
