"""A part, a rate or a change, in a single step or with a unit to convert."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.rule_of_three import rescale
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import bars, equation
from tutor.questions.puzzles.percentages.changes import CHANGING, direction

# Each with the step of its usual sizes, and how many of its unit make the larger one.
_MEASURED = {
    "dough": (100, 1000),
    "trail": (500, 1000),
    "juice": (10, 100),
    "fabric": (50, 100),
    "field": (2000, 10000),
    "cargo": (200, 1000),
}
_TIMED = ("film", "flight", "exam", "concert", "charge", "washing")
_RATES = (5, 8, 12, 15, 16, 18, 20, 24, 25, 30, 32, 35, 36, 40, 45, 55, 60, 64, 65)


def share(sheet: Sheet) -> Puzzle:
    size, factor = _MEASURED[sheet.set_in(_MEASURED)]
    total, rate = size * sheet.rng.randint(4, 25), sheet.rng.choice(_RATES)
    part = Fraction(total * rate, 100)
    need(whole(part) and total != factor)
    if sheet.level > 1:
        sheet.case("mixed")
        sheet.slips(wrong_unit=Fraction(rate, 10) if rate >= 20 else rate * 10)
    sheet.know(total=total, large=Fraction(total, factor), portion=part, rest=total - part)
    sheet.slips(other_part=100 - rate)
    sheet.slips(wrong_base=100 * part / (total - part), swapped=total / part)
    sheet.check(lambda x: {"got": total * x / 100})
    return sheet.asking(rate, "percent", equation("{portion} ÷ {total} = {key}%"), high=99)


def change(sheet: Sheet) -> Puzzle:
    before = CHANGING[sheet.set_in(CHANGING)] * sheet.rng.randint(3, 16)
    sign = sheet.rng.choice((1, -1))
    rate = Fraction(sheet.rng.choice(sheet.by_level((10, 20, 25, 30, 40, 50), _RATES, range(5, 80, 5))))
    rate /= 2 if sheet.level == 3 else 1
    gap = before * rate / 100
    after = before + sign * gap
    need(whole(gap) and 100 not in (before, after))
    sheet.case(direction(sign))
    sheet.know(before=before, after=after, gap=gap, high=max(before, after), low=min(before, after))
    sheet.slips(
        wrong_base=100 * gap / after,
        points_for_amount=gap if gap < 100 else None,
        swapped=before / gap,
    )
    sheet.slips(result_for_change=100 + sign * rate)
    sheet.check(lambda x: {"got": before * (1 + sign * x / 100)}, 1)
    step = Fraction(5, 2) if sheet.level == 3 else 1
    return sheet.asking(rate, "percent", equation("{gap} ÷ {before} = {key}%"), high=200, step=step)


def altered(sheet: Sheet) -> Puzzle:
    before = CHANGING[sheet.set_in(CHANGING)] * sheet.rng.randint(4, 24)
    by = Fraction(sheet.rng.choice(("1/3", "1/4", "1/5", "1/6", "1/8", "2/5", "3/8", "3/10", "2/9")))
    sign, gap = sheet.rng.choice((1, -1)), before * by
    need(whole(gap))
    sheet.case(direction(sign))
    sheet.know(before=before, by=by, gap=gap, under=by.denominator, rate=100 * by)
    sheet.slips(
        change_for_result=gap,
        wrong_direction=before - sign * gap,
        points_for_amount=before * (1 + Fraction(sign * by.denominator, 100)) if by.numerator == 1 else None,
        stopped_early=before + Fraction(sign * before, by.denominator) if by.numerator > 1 else None,
    )
    sheet.check(lambda x: {"moved": sign * (x - before)})
    return sheet.asking(before + sign * gap, "unit", equation("{before} {sign} {gap} = {key}"))


def elapsed(sheet: Sheet) -> Puzzle:
    sheet.either("gone", "to_go")
    sheet.set_in(_TIMED)
    hours, minutes = sheet.rng.randint(1, 3), sheet.rng.choice((10, 15, 20, 30, 40, 45, 50))
    rate, total = sheet.rng.choice(_RATES), 60 * hours + minutes
    scale = (
        60
        if sheet.either(*sheet.by_level(["minutes"], ["minutes", "seconds"], ["seconds"])) == "seconds"
        else 1
    )
    key = Fraction(total * scale * (100 - rate), 100)
    sheet.know(hours=hours, minutes=minutes, total=total, span=total * scale, rate=rate, left=100 - rate)
    sheet.know(misread=100 * hours + minutes)
    sheet.slips(
        wrong_unit=Fraction((100 * hours + minutes) * scale * (100 - rate), 100),
        stopped_early=total * scale,
        points_for_amount=(total - rate) * scale,
    )
    need(rate != minutes)
    sheet.slips(other_part=total * scale - key)
    sheet.check(lambda x: {"rest": total * scale - x})
    return sheet.asking(key, "bare", bars((key,), (total * scale - key,)), step=6 if scale > 1 else 1)


def duration(sheet: Sheet) -> Puzzle:
    sheet.set_in(_TIMED)
    total, rate = 5 * sheet.rng.randint(14, 44), sheet.rng.choice(_RATES)
    gone = Fraction(total * (100 - rate), 100)
    need(whole(gone) and gone > 61 and gone % 60 > 1)
    sheet.case("minutes")
    sheet.know(hours=gone // 60, minutes=gone % 60, gone=gone, rate=rate, left=100 - rate)
    sheet.slips(wrong_base=gone * (100 + rate) / 100, swapped=gone * 100 / rate)
    sheet.slips(other_part=total - gone)
    sheet.check(lambda x: {"got": x * (100 - rate) / 100})
    return sheet.asking(total, "unit", rescale(sheet, "scaled", gone, 100 - rate, 100))


RATES = worksheet(
    "percentages",
    "rates",
    (share, change, altered),
    (share, change, elapsed, elapsed, duration),
    (change, elapsed, duration),
)
