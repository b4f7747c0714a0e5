"""Two draws from a bag, with the first put back or not."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, worksheet
from tutor.questions.kit.sketches import equation
from tutor.questions.puzzles.probability.chances import bag, chance


def _drawn(sheet: Sheet) -> tuple[int, int, int, int]:
    """The two counts, how many the first draw takes away, and the ordered pairs that are possible."""
    own, other, _ = bag(sheet, range(2, sheet.by_level(7, 9, 10)))
    taken = sheet.either(*sheet.by_level(["back"], ["back", "kept", "kept"], ["kept"])) == "kept"
    size = own + other
    sheet.know(size=size, next=size - taken, again=[own - taken, other - taken])
    return own, other, taken, size * (size - taken)


def _the_other_way(size: int, taken: int) -> int:
    """The pairs that one would count who misread whether the first is put back."""
    return size * (size - 1 + taken)


def both(sheet: Sheet) -> Puzzle:
    own, other, taken, total = _drawn(sheet)
    size, good = own + other, own * (own - taken)
    sheet.slips(
        replacement=Fraction(own * (own - 1 + taken), _the_other_way(size, taken)),
        part_missed=Fraction(own, size),
        chances_added=Fraction(own, size) + Fraction(own - taken, size - taken),
        change_ignored=Fraction(good, size * size) if taken else None,
    )
    sheet.slips(
        complement=Fraction(total - good, total),
        other_event=Fraction(other * (other - taken), total),
        other_event_2=Fraction(good + other * (other - taken), total),
        change_ignored_2=Fraction(own * own, total) if taken else None,
        one_case=Fraction(1, total),
        sorts_counted=Fraction(1, 4),
        order_ignored=Fraction(good, 2 * total) if taken else None,
    )
    sheet.between(None, Fraction(own, size))
    return chance(sheet, good, total, equation("{count1}/{size} × {again1}/{next} = {key:/}"))


def mixed(sheet: Sheet) -> Puzzle:
    own, other, taken, total = _drawn(sheet)
    sheet.know(half=own * other)
    sheet.slips(
        replacement=Fraction(2 * own * other, _the_other_way(own + other, taken)),
        sorts_counted=Fraction(1, 2),
    )
    sheet.slips(
        order_ignored=Fraction(own * other, total),
        complement=Fraction(total - 2 * own * other, total),
        other_event=Fraction(own * (own - taken), total),
        other_event_2=1 - Fraction(own * (own - taken), total),
        part_missed=Fraction(other, own + other - taken),
        sorts_counted_2=Fraction(1, 3),
        one_case=Fraction(2, total),
    )
    sheet.between(None, None)
    return chance(sheet, 2 * own * other, total, equation("{half}/{total} + {half}/{total} = {key:/}"))


def at_least_one(sheet: Sheet) -> Puzzle:
    own, other, taken, total = _drawn(sheet)
    size, bad = own + other, other * (other - taken)
    sheet.slips(
        part_missed=Fraction(own, size),
        part_missed_2=Fraction(2 * own * other, total),
        chances_added=Fraction(2 * own, size),
        replacement=1 - Fraction(other * (other - 1 + taken), _the_other_way(size, taken)),
    )
    sheet.slips(
        complement=Fraction(bad, total),
        other_event=Fraction(own * (own - taken), total),
        other_event_2=1 - Fraction(own * (own - taken), total),
        sorts_counted=Fraction(3, 4),
    )
    sheet.know(twice=2 * own)
    sheet.between(Fraction(own, size), Fraction(2 * own, size))
    return chance(sheet, total - bad, total, equation("1 − {bad}/{total} = {key:/}"))


TWO_DRAWS = worksheet("probability", "two-draws", (both,), (both, both, mixed), (mixed, at_least_one))
