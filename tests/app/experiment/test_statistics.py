from math import pi, sqrt, tan

import pytest

from tutor.reports.experiment import Sample, compare, t_quantile

# The usual table of critical values of Student's t, by degrees of freedom.
TABLE = {
    0.975: {
        1: 12.706,
        2: 4.303,
        3: 3.182,
        5: 2.571,
        10: 2.228,
        20: 2.086,
        30: 2.042,
        100: 1.984,
        10**5: 1.960,
    },
    0.95: {1: 6.314, 10: 1.812, 60: 1.671},
    0.995: {1: 63.657, 10: 3.169, 60: 2.660},
}


@pytest.mark.parametrize("probability", TABLE)
def test_the_quantile_agrees_with_the_table(probability):
    assert {df: round(t_quantile(probability, df), 3) for df in TABLE[probability]} == TABLE[probability]


def test_the_quantile_agrees_with_its_closed_forms():
    assert t_quantile(0.975, 1) == pytest.approx(tan(pi * 0.475), rel=1e-9)
    assert t_quantile(0.975, 2) == pytest.approx(0.95 / sqrt(2 * 0.975 * 0.025), rel=1e-9)


def test_the_interval_does_not_pool_the_variances():
    found = compare([6, 8, 10], [5] * 9)  # only the first varies, so there are 2 degrees of freedom, not 10

    assert (found.first, found.second, found.difference) == (Sample(3, 8, 2, 10), Sample(9, 5, 0, 5), 3)
    margin = 4.303 * 2 / sqrt(3)
    assert (found.interval.low, found.interval.high) == pytest.approx((3 - margin, 3 + margin), abs=1e-3)


def test_the_degrees_of_freedom_are_satterthwaites():
    found = compare([1, 3], [0, 3, 6])  # squared standard errors of 1 and 3
    assert found.interval.degrees_of_freedom == pytest.approx(4**2 / (1 / 1 + 9 / 2))


@pytest.mark.parametrize(
    ("first", "second", "difference", "too_few"),
    [([], [1, 2], None, True), ([4], [1, 3], 2, True), ([4, 4], [1, 1], 3, False)],
)
def test_there_is_no_interval_without_a_spread(first, second, difference, too_few):
    found = compare(first, second)
    assert (found.interval, found.difference, found.too_few) == (None, difference, too_few)
