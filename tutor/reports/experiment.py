"""Compares two samples: their summaries, and Welch's interval for the difference of their means."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, lgamma, log, sqrt
from statistics import fmean, stdev, variance

CONFIDENCE = 0.95
LEAST_FOR_AN_INTERVAL = 2  # in each sample
_HALVINGS = 60
_FRACTION_TERMS = 200


@dataclass(frozen=True)
class Sample:
    n: int
    mean: float | None
    standard_deviation: float | None  # with n - 1
    maximum: int | None


@dataclass(frozen=True)
class Interval:
    low: float
    high: float
    degrees_of_freedom: float


@dataclass(frozen=True)
class Comparison:
    first: Sample
    second: Sample
    difference: float | None  # the first mean less the second
    interval: Interval | None

    @property
    def too_few(self) -> bool:
        return min(self.first.n, self.second.n) < LEAST_FOR_AN_INTERVAL


def compare(first: Sequence[int], second: Sequence[int]) -> Comparison:
    difference = fmean(first) - fmean(second) if first and second else None
    return Comparison(_sample(first), _sample(second), difference, _welch(first, second))


def t_quantile(probability: float, degrees_of_freedom: float) -> float:
    """Of Student's distribution, for a probability between a half and 1."""
    tails = 2 * (1 - probability)
    # Both tails beyond t hold I(x; df/2, 1/2), where x = df / (df + t²) lies between 0 and 1.
    low, high = 0.0, 1.0
    for _ in range(_HALVINGS):
        x = (low + high) / 2
        low, high = (x, high) if _incomplete_beta(x, degrees_of_freedom / 2, 0.5) < tails else (low, x)
    return sqrt(degrees_of_freedom * (1 - high) / high)


def _sample(values: Sequence[int]) -> Sample:
    return Sample(
        len(values),
        fmean(values) if values else None,
        stdev(values) if len(values) > 1 else None,
        max(values, default=None),
    )


def _welch(first: Sequence[int], second: Sequence[int]) -> Interval | None:
    if min(len(first), len(second)) < LEAST_FOR_AN_INTERVAL:
        return None
    one, other = (variance(values) / len(values) for values in (first, second))
    if not one + other:  # an interval of no width would claim certainty
        return None
    freedom = (one + other) ** 2 / (one**2 / (len(first) - 1) + other**2 / (len(second) - 1))
    margin = t_quantile((1 + CONFIDENCE) / 2, freedom) * sqrt(one + other)
    difference = fmean(first) - fmean(second)
    return Interval(difference - margin, difference + margin, freedom)


def _incomplete_beta(x: float, a: float, b: float) -> float:
    """Regularised, by its continued fraction, summed from the far end."""
    if x > (a + 1) / (a + b + 2):  # where the fraction converges slowly
        return 1 - _incomplete_beta(1 - x, b, a)
    tail = 1.0
    for m in reversed(range(_FRACTION_TERMS)):
        tail = 1 + (m + 1) * (b - m - 1) * x / ((a + 2 * m + 1) * (a + 2 * m + 2)) / tail
        tail = 1 - (a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1)) / tail
    return exp(lgamma(a + b) - lgamma(a) - lgamma(b) + a * log(x) + b * log(1 - x)) / (a * tail)
