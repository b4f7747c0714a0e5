"""Means, which are worked by going back to the sum."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import equation

_VALUES = {
    "exams": range(18, 31),
    "choir": range(18, 61),
    "basketball": range(52, 97),
    "luggage": range(8, 33),
    "stages": range(14, 41),
    "receipts": range(15, 71),
}
_SMALLEST_CHOIR = 8


def missing(sheet: Sheet) -> Puzzle:
    values = _VALUES[sheet.set_in(_VALUES)]
    count = sheet.by_level(4, 5, 6)
    *known, key = sheet.rng.sample(values, count)
    mean = Fraction(sum(known) + key, count)
    need(whole(mean))
    sheet.know(count=count, others=count - 1, mean=mean, total=mean * count, known=known, so_far=sum(known))
    sheet.know(listed=sheet.words.listed(known), added=" + ".join(map(str, known)))
    partial = Fraction(sum(known), count - 1)
    sheet.know(partial=partial)
    sheet.slips(unchanged=mean, plain_mean=2 * mean - partial, other_amount=partial)
    sheet.check(lambda x: {"got": sum(known) + x})
    return sheet.asking(key, "unit", equation("{total} − {so_far} = {key}"), low=values[0], high=values[-1])


def _one_more(sheet: Sheet) -> tuple[range, int, int, int, int]:
    """The possible values; a count and its mean; one more value and the mean with it."""
    values = _VALUES[sheet.set_in(_VALUES)]
    count, mean, shift = sheet.rng.randint(3, 11), sheet.rng.choice(values[2:-2]), sheet.rng.randint(-3, 3)
    extra = mean + shift * (count + 1)
    need(shift and extra in values and count + 1 < min(mean, extra))
    need("choir" not in sheet.scopes or count >= _SMALLEST_CHOIR)
    sheet.know(count=count, larger=count + 1, mean=[mean, mean + shift], extra=extra)
    sheet.know(total=[count * mean, count * mean + extra])
    return values, count, mean, extra, mean + shift


def new_mean(sheet: Sheet) -> Puzzle:
    values, count, mean, extra, key = _one_more(sheet)
    sheet.slips(
        plain_mean=Fraction(mean + extra, 2),
        wrong_count=Fraction(count * mean + extra, count),
        unchanged=mean,
    )
    sheet.check(lambda x: {"got": x * (count + 1)})
    return sheet.asking(key, "unit", equation("{total2} ÷ {larger} = {key}"), low=values[0], high=values[-1])


def odd_one(sheet: Sheet) -> Puzzle:
    has_left = sheet.either("joins", "leaves") == "leaves"
    values, count, mean, key, other_mean = _one_more(sheet)
    sheet.case("raising" if other_mean > mean else "lowering")
    before, after = (other_mean, mean) if has_left else (mean, other_mean)
    sheet.slips(
        plain_mean=None if has_left else 2 * after - before,
        wrong_sign=other_mean - (other_mean - mean) * count,
        unchanged=after,
    )
    sheet.check(lambda x: {"got": count * mean + x})
    return sheet.asking(key, "unit", equation("{total2} − {total1} = {key}"), low=values[0], high=values[-1])


def _two_groups(sheet: Sheet) -> tuple[range, list[int], list[int], Fraction]:
    values = _VALUES[sheet.set_in(_VALUES)]
    counts, means = sheet.rng.sample(range(2, 13), 2), sheet.rng.sample(values[1:-1], 2)
    totals = [count * mean for count, mean in zip(counts, means, strict=True)]
    mean = Fraction(sum(totals), sum(counts))
    need(whole(mean))
    sheet.know(count=counts, mean=means, total=totals, everyone=sum(counts), grand=sum(totals), overall=mean)
    return values, counts, means, mean


def merged(sheet: Sheet) -> Puzzle:
    values, counts, means, key = _two_groups(sheet)
    sheet.slips(plain_mean=Fraction(sum(means), 2), inverted=sum(means) - key)
    sheet.check(lambda x: {"got": x * sum(counts)})
    return sheet.asking(key, "unit", equation("{grand} ÷ {everyone} = {key}"), low=values[0], high=values[-1])


def other_group(sheet: Sheet) -> Puzzle:
    values, counts, means, overall = _two_groups(sheet)
    sheet.slips(
        plain_mean=2 * overall - means[0],
        inverted=(overall * sum(counts) - counts[1] * means[0]) / counts[0],
        unchanged=overall,
    )
    sheet.check(lambda x: {"got": counts[0] * means[0] + counts[1] * x})
    return sheet.asking(
        means[1], "unit", equation("{total2} ÷ {count2} = {key}"), low=values[0], high=values[-1]
    )


AVERAGES = worksheet(
    "proportions", "averages", (missing, new_mean), (missing, odd_one, merged), (odd_one, other_group)
)
