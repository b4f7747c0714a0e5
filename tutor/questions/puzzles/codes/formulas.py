"""Small formulas in two numbers, each with its working."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from tutor.questions.kit.worked import Worked


@dataclass(frozen=True)
class Formula:
    name: str
    written: str
    value: Callable[[int, int], int]
    level: int
    k: int = 0  # the constant in it, if any

    def of(self, a: object, b: object) -> str:
        return self.written.format(a=a, b=b, k=self.k)

    def worked(self, a: int, b: int) -> str:
        return f"{self.of(a, b)} = {self.value(a, b)}"


def with_constant(k: int) -> tuple[Formula, ...]:
    return (
        Formula("product_plus", "{a} × {b} + {k}", lambda a, b: a * b + k, 1, k),
        Formula("product_minus", "{a} × {b} − {k}", lambda a, b: a * b - k, 1, k),
        Formula("sum_times", "({a} + {b}) × {k}", lambda a, b: (a + b) * k, 1, k),
        Formula("first_times", "{k} × {a} + {b}", lambda a, b: k * a + b, 1, k),
        Formula("second_times", "{a} + {k} × {b}", lambda a, b: a + k * b, 2, k),
        Formula("first_times_less", "{k} × {a} − {b}", lambda a, b: k * a - b, 2, k),
    )


SUM = Formula("sum", "{a} + {b}", lambda a, b: a + b, 0)
DIFFERENCE = Formula("difference", "{a} − {b}", lambda a, b: a - b, 0)
PRODUCT = Formula("product", "{a} × {b}", lambda a, b: a * b, 0)
SQUARE = Formula("square", "{a}²", lambda a, b: a * a, 0)
FORMULAS = (
    *(one for k in (2, 3, 4) for one in with_constant(k)),
    Formula("product_and_first", "{a} × {b} + {a}", lambda a, b: a * b + a, 2),
    Formula("product_less_second", "{a} × {b} − {b}", lambda a, b: a * b - b, 2),
    Formula("product_and_sum", "{a} × {b} + {a} + {b}", lambda a, b: a * b + a + b, 2),
    Formula("square_and_second", "{a}² + {b}", lambda a, b: a * a + b, 2),
    Formula("square_less_second", "{a}² − {b}", lambda a, b: a * a - b, 2),
    Formula("squares", "{a}² + {b}²", lambda a, b: a * a + b * b, 3),
    Formula("sum_by_difference", "({a} + {b}) × ({a} − {b})", lambda a, b: a * a - b * b, 3),
    Formula("sum_by_first", "({a} + {b}) × {a}", lambda a, b: (a + b) * a, 3),
    Formula("sum_by_second", "({a} + {b}) × {b}", lambda a, b: (a + b) * b, 3),
)


def guessed_from(a: int, b: int, result: int) -> Iterator[Formula]:
    """What one example alone suggests: the sum or the product put right by a constant, or a multiple."""
    for k in range(1, 11):
        guesses = [*with_constant(k)[:3], Formula("sum_plus", "{a} + {b} + {k}", partial(_sum_plus, k), 0, k)]
        guesses.append(Formula("first_by", "{a} × {k}", partial(_first_by, k), 0, k))
        yield from (
            one for one in guesses if one.value(a, b) == result and (k > 1 or "× {k}" not in one.written)
        )


def _sum_plus(k: int, a: int, b: int) -> int:
    return a + b + k


def _first_by(k: int, a: int, _b: int) -> int:
    return a * k


# How each formula shows itself: what to do to a result `r`, and the name of what that always gives.
PROBES: dict[str, Callable[[Worked, Worked, Worked], Worked]] = {
    "over_product": lambda r, a, b: r - a * b,
    "under_product": lambda r, a, b: a * b - r,
    "by_sum": lambda r, a, b: r / (a + b),
    "less_first": lambda r, a, b: r - a,
    "less_second": lambda r, a, b: r - b,
    "plus_second": lambda r, a, b: r + b,
    "over_square": lambda r, a, b: r - a * a,
}
SHOWN_BY = {
    "product_plus": ("over_product", "constant"),
    "product_minus": ("under_product", "constant"),
    "sum_times": ("by_sum", "constant"),
    "first_times": ("less_second", "times_first"),
    "second_times": ("less_first", "times_second"),
    "first_times_less": ("plus_second", "times_first"),
    "product_and_first": ("over_product", "first"),
    "product_less_second": ("under_product", "second"),
    "product_and_sum": ("over_product", "sum"),
    "square_and_second": ("less_second", "first_squared"),
    "square_less_second": ("plus_second", "first_squared"),
    "squares": ("over_square", "second_squared"),
    "sum_by_difference": ("by_sum", "difference"),
    "sum_by_first": ("by_sum", "first"),
    "sum_by_second": ("by_sum", "second"),
}
# What a probe gives, written out where the number alone would not show it.
SEEN_AS = {
    "times_first": " = {a} × {k}",
    "times_second": " = {b} × {k}",
    "first_squared": " = {a}²",
    "second_squared": " = {b}²",
}
