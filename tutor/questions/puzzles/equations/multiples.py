"""Multiples and differences, given in three units of which each is worth ten or a hundred of the next."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, worksheet
from tutor.questions.kit.sketches import bars
from tutor.questions.puzzles.equations.estimates import beyond

# How many of the smallest unit make the middle one, in which the answer is asked.
_SMALL = {"parcels": 100, "planks": 10, "flasks": 10, "paths": 100, "fish": 100, "ribbons": 10}
_MOST_TIMBER = 70  # decimetres in all, or one plank would be longer than any that is sold


def _measure(sheet: Sheet, gap: int, total: int) -> None:
    sheet.know(
        gap=gap, total=total, small_gap=gap * _SMALL[sheet.set_in(_SMALL)], big_total=Fraction(total, 10)
    )
    need(total != 10)  # the units are written in the plural
    need("planks" not in sheet.scopes or total <= _MOST_TIMBER)


def multiple(sheet: Sheet) -> Puzzle:
    times, unit = sheet.rng.randint(2, 5), sheet.rng.randint(3, 14)
    total = unit * (times + 1)
    _measure(sheet, 0, total)
    sheet.know(times=times, shares=times + 1, each=unit)
    sheet.slips(
        wrong_divisor=total - Fraction(total, times) if times > 2 else None,
        wrong_unit=10 * unit * times,
        equal_shares=Fraction(total, 2),
        other_unknown=unit,
    )
    sheet.check(lambda x: {"rest": total - x})
    return sheet.asking(unit * times, "number", bars([unit] * times, (unit,)))


def _whole_gap_added(sheet: Sheet, total: int, gap: int) -> Fraction | None:
    """To half of the total, which leaves the other part that much below it."""
    short = Fraction(total, 2) - gap
    sheet.know(short=short, doubled=2 * gap)
    return total - short if short > 1 else None


def difference(sheet: Sheet) -> Puzzle:
    smaller, gap = sheet.rng.randint(5, 30), sheet.rng.randint(2, 12)
    total = 2 * smaller + gap
    _measure(sheet, gap, total)
    sheet.know(smaller=smaller)
    sheet.slips(
        moved_twice=_whole_gap_added(sheet, total, gap),
        equal_shares=Fraction(total, 2),
        wrong_unit=10 * (smaller + gap),
        stopped_early=total - gap,
    )
    sheet.unnamed(other_unknown=smaller)
    sheet.check(lambda x: {"rest": x - gap, "got": 2 * x - gap})
    return sheet.asking(smaller + gap, "number", bars((smaller, gap), (smaller,)))


def _three(sheet: Sheet) -> tuple[int, int, int]:
    """The third; what the second has more; and how many times the two the first is."""
    third, gap, times = sheet.rng.randint(3, 12), sheet.rng.randint(2, 7), sheet.rng.randint(2, 4)
    both = 2 * third + gap
    need(third + gap != 10)
    _measure(sheet, gap, both * (times + 1))
    sheet.know(third=third, second=third + gap, both=both, times=times, shares=times + 1)
    sheet.know(big_second=Fraction(third + gap, 10))
    return third, gap, times


def forward(sheet: Sheet) -> Puzzle:
    third, gap, times = _three(sheet)
    both = 2 * third + gap
    sheet.slips(
        wrong_unit=10 * times * both,
        wrong_sign=times * (both + 2 * gap),
        fact_ignored=times * (third + gap),
        fact_ignored_2=times * third,
        fact_ignored_3=times * (both + gap),
        other_unknown=(times + 1) * both,
    )
    sheet.unnamed(stopped_early=both)
    sheet.check(beyond(times * (third + gap), times * (both + gap)))
    return sheet.asking(times * both, "number", bars([both] * times, (third + gap, third)))


def shared(sheet: Sheet) -> Puzzle:
    third, gap, times = _three(sheet)
    both = 2 * third + gap
    sheet.slips(
        other_unknown_2=times * both,
        stopped_early=both,
        wrong_divisor=(Fraction(both * (times + 1), times) + gap) / 2,
        moved_twice=_whole_gap_added(sheet, both, gap),
    )
    sheet.know(portion=Fraction(1, times + 1))
    sheet.unnamed(other_unknown=third)
    sheet.check(
        lambda x: {"rest": x - gap, "first": times * (2 * x - gap), "got": (times + 1) * (2 * x - gap)}
    )
    return sheet.asking(third + gap, "number", bars([both] * times, (third + gap, third)))


MULTIPLES = worksheet(
    "equations", "multiples", (multiple, difference), (difference, forward, shared), (shared,)
)
