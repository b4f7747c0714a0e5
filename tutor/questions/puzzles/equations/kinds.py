"""Things of two sizes, with a count and a total: suppose that all are of the other size."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, worksheet
from tutor.questions.kit.sketches import bars, equation

_SIZES = {
    "eggs": (4, 6, 10, 12),
    "boats": (2, 4, 5, 8),
    "roses": (3, 5, 7, 9),
    "lamps": (2, 3, 5, 6),
    "cans": (2, 3, 5, 10),
    "bungalows": (2, 3, 4, 6),
}
_CONTESTS = ("quiz", "archery")


def _ask_one_size(sheet: Sheet, third: int) -> Puzzle:
    """`third` is how many there are of a third size, which the story gives."""
    own, other, extra = sheet.rng.sample(_SIZES[sheet.set_in(_SIZES)], 3)
    key, others = sheet.rng.sample(range(4, sheet.by_level(16, 30, 48)), 2)
    count, total = key + others, key * own + others * other
    sheet.case("larger" if own > other else "smaller")
    sheet.know(
        size=sorted([own, other, *[extra] * bool(third)]), own=own, other=other, extra=extra, third=third
    )
    sheet.know(count=count, total=total, all_count=count + third, all_total=total + third * extra)
    sheet.know(supposed=count * other, gap=abs(total - count * other), each=abs(own - other))
    sheet.know(evenly=Fraction(count * (own + other), 2))
    sheet.slips(equal_shares=Fraction(count, 2), stopped_early=abs(total - count * other))
    sheet.unnamed(wrong_divisor=Fraction(abs(total - count * other), own))
    sheet.check(lambda x: {"rest": count - x, "got": x * own + (count - x) * other + third * extra})
    return sheet.asking(key, "number", bars((key * own,), (others * other,)), high=count - 1)


def two_sizes(sheet: Sheet) -> Puzzle:
    return _ask_one_size(sheet, 0)


def three_sizes(sheet: Sheet) -> Puzzle:
    return _ask_one_size(sheet, sheet.rng.randint(5, 25))


def surplus(sheet: Sheet) -> Puzzle:
    own, other = sheet.rng.sample(_SIZES[sheet.set_in(_SIZES)], 2)
    key, more = sheet.rng.randint(5, 30), sheet.rng.randint(2, 12)
    total = key * own + (key + more) * other
    sheet.know(size=sorted((own, other)), own=own, other=other, ahead=more, total=total)
    sheet.know(paired=key * (own + other), pair=own + other)
    sheet.slips(
        other_unknown_2=2 * key + more,
        fact_ignored=Fraction(total, own + other),
        wrong_divisor=Fraction(total - more, own + other),
    )
    sheet.unnamed(other_unknown=key + more)
    sheet.check(lambda x: {"rest": x + more, "got": x * own + (x + more) * other})
    return sheet.asking(key, "number", equation("{paired} ÷ {pair} = {key}"))


def penalties(sheet: Sheet) -> Puzzle:
    sheet.set_in(_CONTESTS)
    gain, loss = sheet.rng.randint(3, 8), sheet.rng.randint(2, 4)
    count, misses = sheet.rng.choice((20, 24, 25, 30, 40, 50)), sheet.rng.randint(3, 14)
    key = count - misses
    score = key * gain - misses * loss
    need(score > 5 and gain > loss)
    sheet.know(gain=gain, loss=loss, count=count, score=score, misses=misses, best=count * gain)
    sheet.know(gap=count * gain - score, each=gain + loss)
    sheet.slips(
        fact_ignored=Fraction(score, gain),
        wrong_divisor=count - Fraction(count * gain - score, loss),
        wrong_divisor_2=count - Fraction(count * gain - score, gain - loss),
    )
    sheet.check(lambda x: {"rest": count - x, "got": x * gain - (count - x) * loss})
    return sheet.asking(key, "number", equation("{count} − {misses} = {key}"), high=count - 1)


KINDS = worksheet(
    "equations", "kinds", (two_sizes,), (two_sizes, three_sizes, surplus), (three_sizes, penalties)
)
