"""A number that remembers the sum that made it, so that a slip can be shown and not only named."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from operator import add, mul, sub, truediv

_SUM, _PRODUCT, _ALONE = range(3)


@dataclass(frozen=True)
class Worked:
    value: Fraction
    text: str
    binding: int = _ALONE

    @property
    def is_a_sum(self) -> bool:
        """Or else just a number."""
        return self.binding != _ALONE

    def __add__(self, other: Worked | int) -> Worked:
        return self._with(add, "+", other, _SUM, _SUM)

    def __sub__(self, other: Worked | int) -> Worked:
        return self._with(sub, "−", other, _SUM, _PRODUCT)

    def __mul__(self, other: Worked | int) -> Worked:
        return self._with(mul, "×", other, _PRODUCT, _PRODUCT)

    def __truediv__(self, other: Worked | int) -> Worked:
        return self._with(truediv, "÷", other, _PRODUCT, _ALONE)

    def _with(
        self,
        operation: Callable[[Fraction, Fraction], Fraction],
        sign: str,
        other: Worked | int,
        binding: int,
        right_needs: int,
    ) -> Worked:
        right = number(other)
        first, second = (
            one.text if one.binding >= needs else f"({one.text})"
            for one, needs in ((self, binding), (right, right_needs))
        )
        return Worked(operation(self.value, right.value), f"{first} {sign} {second}", binding)


def number(value: Worked | int, unit: str = "") -> Worked:
    return value if isinstance(value, Worked) else Worked(Fraction(value), f"{value}{unit}")


def times(*factors: Worked | int) -> Worked:
    return reduce(mul, map(number, factors))


def total(parts: Iterable[Worked | int]) -> Worked:
    return reduce(add, map(number, parts))


def falling(first: int, count: int | None = None) -> Worked:
    """The orders of `count` out of `first` things, or of them all."""
    return times(*range(first, first - (count or first), -1))


def power(base: int, exponent: int) -> Worked:
    return times(*[base] * exponent)


def groups(pool: int, size: int) -> Worked:
    """The ways to choose, whatever the order."""
    return falling(pool, size) / int(falling(size).value) if size > 1 else number(pool)
